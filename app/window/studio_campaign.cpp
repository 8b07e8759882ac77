// From a finished battle to the next one of its campaign.
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "app/window/studio.h"
#include "model/files/scenario_writer.h"
#include "model/gboh/campaign.h"

namespace acies::window {
namespace {

const Settings& campaignOf(const referee::Referee& referee) {
    return referee.battle().scenario().settings.record("campaign");
}

} // namespace

QString Studio::campaignOffer() const {
    if (!referee().isActive() || referee().battle().gboh() == nullptr || !referee().battle().isOver())
        return {};
    for (const Army& army : referee().battle().scenario().armies)
        if (army.id == campaignOf(referee()).text("army"))
            return text::filled(tr("Next battle, with the survivors of the %1"),
                                {text::authorsText(referee().battle().scenario(), army.title())});
    return {};
}

void Studio::carryOn() {
    // A saved battle does not know its scenario's folder, so a file beside that may have to be pointed out.
    const QString next = text::fromUtf8(campaignOf(referee()).text("next"));
    if (!next.isEmpty() && files::openScenario(next).scenario)
        return carryInto(next);
    askForPath(tr("Open the scenario of the next battle"), {}, "yaml",
               [this](const QString& path) { carryInto(path); });
}

void Studio::carryInto(const QString& path) {
    const files::ScenarioFile file = files::openScenario(path);
    if (!file.scenario || hasErrors(file.problems))
        return complain(tr("The next battle could not be opened."), path, file.problems);
    const std::string& army = campaignOf(referee()).text("army");
    auto next = gboh::withSurvivors(referee().battle().gboh()->table(), army, *file.scenario);
    if (!next)
        return complain(text::filled(tr("That battle has no army with the id “%1”."), {text::fromUtf8(army)}),
                        {}, {});
    const QString note =
        text::filled(tr("The %1 is what is left of it after %2. Upgrade its veterans and add its "
                        "reinforcements as the campaign allows; its withdrawal level follows its rout points."),
                     {text::fromUtf8(std::ranges::find(next->armies, army, &Army::id)->title()),
                      text::fromUtf8(referee().battle().scenario().title)});
    next->notes = QStringList{text::fromUtf8(next->notes), note}.join(u'\n').trimmed().toStdString();
    next->basedOn.clear();
    m_document->adopt(files::writeScenario(*next, file.scenario->basedOn.empty() ? file.bytes : QByteArray()));
    enter(InEditor);
    emit noticed(note);
}

} // namespace acies::window
