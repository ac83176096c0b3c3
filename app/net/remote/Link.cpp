#include "net/remote/Link.h"

#include "base/Text.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrlQuery>

namespace tafla::net {

QString Link::text() const
{
    QString link = server.toString(QUrl::FullyEncoded) + u'/';
    if (!match.isEmpty())
        link += "#m=" + match + (token.isEmpty() ? QString() : "&t=" + token);
    return link;
}

Result<Link> parseLink(const QString& text)
{
    // Mail programs put a link in brackets, and a sentence may end after it.
    static const QRegularExpression wrapping(R"(^[\s<("]+|[\s">).,]+$)");
    static const QRegularExpression word("^[0-9A-Za-z]{1,128}$");
    const QString bare = QString(text).remove(wrapping);
    const bool hasScheme = bare.contains(u"://");
    const QUrl url(hasScheme ? bare : "http://" + bare, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        return fail(Message("net", "\"%1\" is neither a server's address, such as 192.168.1.5:8235, nor a link to a "
                                   "match.")
                        .with(base::excerpt(text.section(u'#', 0, 0).toStdString())));

    const QUrlQuery fields(url.fragment());
    Link link{url.adjusted(QUrl::RemoveFragment | QUrl::RemoveQuery | QUrl::RemoveUserInfo), fields.queryItemValue("m"),
              fields.queryItemValue("t")};
    static const QRegularExpression page("(/teacher)?/*$");
    link.server.setPath(url.path().remove(page));
    if (!hasScheme && url.port() < 0)
        link.server.setPort(usualServerPort);
    if ((fields.hasQueryItem("m") && !link.match.contains(word))
        || (fields.hasQueryItem("t") && !link.token.contains(word)))
        return fail(Message("net", "This link is damaged. Copy the whole of it again."));
    return link;
}

bool isInvitation(const QString& text)
{
    static const QRegularExpression pattern(R"(^\s*<?https?://\S+#\S*m=\S*\s*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return text.contains(pattern);
}

bool isLoopback(const QUrl& server)
{
    return server.host() == u"localhost" || QHostAddress(server.host()).isLoopback();
}

} // namespace tafla::net
