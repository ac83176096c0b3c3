// The program `tafla`.
#include "device/QtText.h"
#include "gui/LanguageMenu.h"
#include "gui/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>

#include <clocale>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    // Qt adopts the user's locale, in which C would write 7.5 as 7,5.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setApplicationName("tafla");
    QApplication::setApplicationVersion(TAFLA_VERSION);
    tafla::gui::LanguageMenu::applyChoice();
    tafla::device::installTranslations();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("gui", "Plays board games on the screen, on a virtual table or on a real one."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption play("play",
                                  QApplication::translate("gui", "Opens on the Play page, not on the last one shown."));
    parser.addOption(play);
    parser.addPositionalArgument(
        "file", QApplication::translate("gui", "A game, table or record to open, or a link to a match."), "[file]");
    parser.process(application);

    tafla::gui::MainWindow window;
    // A projector's window would otherwise keep the program running.
    QObject::connect(&window, &tafla::gui::MainWindow::closed, [] { QApplication::exit(); });
    using Opening = tafla::gui::MainWindow::Opening;
    window.begin(parser.positionalArguments(), parser.isSet(play) ? Opening::Play : Opening::LastPage);
    window.show();
    return QApplication::exec();
}
