#include "base/Message.h"

#include <gtest/gtest.h>

namespace tafla::base {

TEST(Message, fillsItsPlaceholdersInAnyOrder)
{
    EXPECT_EQ(Message("test", "%2 of %1, %3").with(7, "six", 7.5).text(), "six of 7, 7.5");
}

TEST(Message, leavesPlaceholdersInAnArgumentAlone)
{
    EXPECT_EQ(Message("test", "%1 and %2").with("100%2", "b").text(), "100%2 and b");
    EXPECT_EQ(Message::fromGame("Win 50%1").text(), "Win 50%1");
}

TEST(Message, namesFileAndLine)
{
    const Message cause("test", "Too long.");
    EXPECT_EQ(cause.at("a.tafla", 12).text(), "a.tafla, line 12: Too long.");
    EXPECT_EQ(cause.at("a.tafla").text(), "a.tafla: Too long.");
}

TEST(Message, translatesSentencesWhenShownButNeverTheUsersText)
{
    const Message message = Message("test", "yes").with("yes", Message("test", "yes"));
    setTranslator([](const char*, const char*) { return std::string("ja %1 %2"); });
    const std::string shown = message.text();
    setTranslator(nullptr);
    EXPECT_EQ(shown, "ja yes ja %1 %2");
}

} // namespace tafla::base
