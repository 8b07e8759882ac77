#include "app/phones/page_words.h"

#include "app/text/language.h"
#include "app/text/phrases.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace acies::phones {
namespace {

// clang-format off
const text::Phrase pagePhrases[] = {
    {"play", QT_TRANSLATE_NOOP("Page", "Table")},
    {"quick", QT_TRANSLATE_NOOP("Page", "Quick ruling")},
    {"battle", QT_TRANSLATE_NOOP("Page", "Battle")},
    {"seats", QT_TRANSLATE_NOOP("Page", "Seats")},
    {"undo", QT_TRANSLATE_NOOP("Page", "Undo")},
    {"rollForMe", QT_TRANSLATE_NOOP("Page", "Let Acies roll")},
    {"letPass", QT_TRANSLATE_NOOP("Page", "Let the dice count")},
    {"why", QT_TRANSLATE_NOOP("Page", "Why?")},
    {"nameCard", QT_TRANSLATE_NOOP("Page", "Name a card")},
    {"allow", QT_TRANSLATE_NOOP("Page", "Allow")},
    {"refuse", QT_TRANSLATE_NOOP("Page", "Refuse")},
    {"cancel", QT_TRANSLATE_NOOP("Page", "Cancel")},
    {"adjust", QT_TRANSLATE_NOOP("Page", "Adjust")},
    {"reminders", QT_TRANSLATE_NOOP("Page", "Keep in mind")},
    {"log", QT_TRANSLATE_NOOP("Page", "Log")},
    {"setUp", QT_TRANSLATE_NOOP("Page", "Setup map")},
    {"again", QT_TRANSLATE_NOOP("Page", "Roll again")},
    {"swap", QT_TRANSLATE_NOOP("Page", "Swap sides")},
    {"more", QT_TRANSLATE_NOOP("Page", "More")},
    {"less", QT_TRANSLATE_NOOP("Page", "Less")},
    {"zoomIn", QT_TRANSLATE_NOOP("Page", "Zoom in")},
    {"zoomOut", QT_TRANSLATE_NOOP("Page", "Zoom out")},
    {"fit", QT_TRANSLATE_NOOP("Page", "Show the whole battle")},
    {"board", QT_TRANSLATE_NOOP("Page", "The board")},
    {"language", QT_TRANSLATE_NOOP("Page", "Language")},
    {"offline", QT_TRANSLATE_NOOP("Page", "No connection. Trying again…")},
    {"withdraw", QT_TRANSLATE_NOOP("Page", "Withdraw this code")},
    {"withdrawing", QT_TRANSLATE_NOOP("Page", "Withdraw it? Phones that have this code will lose their seat.")},
    {"circumstances", QT_TRANSLATE_NOOP("Page", "Circumstances")},
    {"standings", QT_TRANSLATE_NOOP("Page", "Standings")},
    {"won", QT_TRANSLATE_NOOP("Page", "Won")},
    {"drawn", QT_TRANSLATE_NOOP("Page", "Drawn")},
    {"clearResult", QT_TRANSLATE_NOOP("Page", "No result")},
    {"enterResult", QT_TRANSLATE_NOOP("Page", "Enter the result")},
    {"tableCards", QT_TRANSLATE_NOOP("Page", "Table cards (PDF)")},
    {"standingsPdf", QT_TRANSLATE_NOOP("Page", "Standings (PDF)")},
    {"standingsCsv", QT_TRANSLATE_NOOP("Page", "Standings (CSV)")},
    {"screen", QT_TRANSLATE_NOOP("Page", "Screen for a projector")},
    {"takeBackRound", QT_TRANSLATE_NOOP("Page", "Take back this round")},
    {"notEncrypted", QT_TRANSLATE_NOOP("Page", "This link is not encrypted.")},
};
// clang-format on

} // namespace

QJsonObject pageWords() {
    static QHash<QString, QJsonObject> made;
    QJsonObject& page = made[text::languageInUse()];
    if (!page.isEmpty())
        return page;
    QJsonObject words;
    for (const text::Phrase& phrase : pagePhrases)
        words[phrase.key] = QCoreApplication::translate("Page", phrase.source);
    QJsonArray languages;
    for (const QStringList codes = text::languages(); const QString& code : codes)
        languages.append(QJsonObject{{"code", code}, {"name", text::nameOfLanguage(code)}});
    page = {{"language", text::languageInUse()}, {"languages", languages}, {"words", words}};
    return page;
}

} // namespace acies::phones
