#include "app/editor/subjects.h"

#include "model/files/systems.h"

#include <QCoreApplication>

namespace acies::editor {
namespace {

constexpr std::array<std::pair<const char*, std::string Scenario::*>, 5> texts{
    {{"title", &Scenario::title},
     {"date", &Scenario::date},
     {"author", &Scenario::author},
     {"background", &Scenario::background},
     {"reconstruction", &Scenario::reconstruction}}};
constexpr std::array armyKeys{"first-army", "second-army"};

struct Labels {
    Q_DECLARE_TR_FUNCTIONS(Labels)

public:
    static std::map<std::string, QString> all() {
        return {{"title", tr("Title")},
                {"date", tr("Date")},
                {"author", tr("Author")},
                {"background", tr("Background")},
                {"reconstruction", tr("What is reconstructed")},
                {"name", tr("Name")},
                {"settings", tr("Settings")}};
    }
    static QString army(Edge edge) {
        return edge == Edge::Top ? tr("Army at the top") : tr("Army at the bottom");
    }
};

Fields named(Fields fields) {
    fields.insert(fields.begin(), field::text("name"));
    return fields;
}

} // namespace

Form::Subject battleSubject(const Scenario& scenario) {
    Form::Subject subject{.labels = Labels::all()};
    for (const auto& [key, member] : texts) {
        subject.fields.push_back(field::text(key));
        subject.values.set({key, scenario.*member});
    }
    for (const int side : {1, 0}) {
        const Army& army = scenario.armies[side];
        Settings council = army.council;
        council.set({"name", army.name});
        council.set({"first", side == scenario.firstArmy()});
        subject.fields.insert(subject.fields.begin() + 3,
                              field::record(armyKeys[side], named(files::catalogueOf(scenario).armyFields)));
        subject.values.set({armyKeys[side], council});
        subject.labels[armyKeys[side]] = Labels::army(army.edge);
    }
    subject.fields.push_back(field::record("settings", files::catalogueOf(scenario).settingFields));
    subject.values.set({"settings", scenario.settings});
    return subject;
}

void writeBattle(Scenario& scenario, const Settings& values) {
    for (const auto& [key, member] : texts)
        scenario.*member = values.text(key);
    scenario.settings = values.record("settings");
    const int first = scenario.firstArmy();
    const bool changesFirst =
        !values.record(armyKeys[first]).flag("first") || values.record(armyKeys[1 - first]).flag("first");
    for (const int side : {0, 1}) {
        Army& army = scenario.armies[side];
        Settings council = values.record(armyKeys[side]);
        army.name = council.text("name");
        council.erase("name");
        council.erase("first");
        if (changesFirst && side != first)
            council.set({"first", true});
        else if (!changesFirst && army.council.has("first"))
            council.set(*army.council.find("first"));
        army.council = council;
    }
}

Form::Subject pieceSubject(Scenario scenario, std::optional<Spot> spot) {
    const Piece* piece = spot ? pieceAt(scenario, *spot) : nullptr;
    if (piece == nullptr)
        return {};
    const Catalogue& catalogue = files::catalogueOf(scenario);
    Form::Subject subject{
        {}, named(spot->leader ? catalogue.leaderFields : catalogue.unitFields), piece->details, Labels::all()};
    subject.values.set({"name", piece->name});
    return subject;
}

void writePiece(Scenario& scenario, std::optional<Spot> spot, Settings values) {
    Piece* piece = spot ? pieceAt(scenario, *spot) : nullptr;
    if (piece == nullptr)
        return;
    if (!spot->leader)
        piece->name = values.text("name");
    else if (!values.text("name").empty())
        renameLeader(scenario, *piece, values.text("name"));
    values.erase("name");
    piece->details = std::move(values);
    // A two-hex unit turns about its first hex.
    if (piece->second)
        piece->second =
            gboh::secondHex(*piece->at, gboh::facingOf(*piece, scenario.armies[*armyAt(scenario, spot->hex)]));
}

} // namespace acies::editor
