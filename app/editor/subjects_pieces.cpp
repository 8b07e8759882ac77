#include "app/editor/references.h"
#include "app/editor/subjects.h"
#include "model/files/scenario/systems.h"

#include <QCoreApplication>

namespace acies::editor {
namespace {

struct PieceForm {
    Q_DECLARE_TR_FUNCTIONS(PieceForm)
};

Settings valuesOf(const Piece& piece) {
    Settings values = piece.details;
    for (const auto& [key, word] :
         {std::pair("name", piece.name), std::pair("id", piece.id), std::pair("type", piece.type)})
        if (!word.empty())
            values.set({key, word});
    if (piece.at)
        values.set({"at", Hexes{*piece.at}});
    return values;
}

bool agree(const Settings& one, const Settings& another, std::string_view key) {
    return one.has(key) == another.has(key) &&
           (!one.has(key) || one.find(key)->value == another.find(key)->value);
}

void write(Scenario& scenario, int index, const Settings& values) {
    const Piece before = *scenario.piece(index);
    const Settings shown = valuesOf(before);
    if (before.type.empty() && values.has("name"))
        rename(scenario, vocabulary::leader, before.name, values.text("name"));
    Piece& piece = *scenario.piece(index);
    piece.name = before.type.empty() && !values.has("name") ? before.name : values.text("name");
    piece.id = values.text("id");
    piece.type = values.has("type") ? values.text("type") : before.type;
    piece.details = values;
    for (const char* key : {"name", "id", "type", "at"})
        piece.details.erase(key);
    if (agree(shown, values, "at") && agree(shown, values, "facing") && piece.type == before.type)
        return;
    // Picking on the map adds a hex to the one that it had.
    Hexes at = values.hexes("at");
    std::erase_if(at, [&, several = at.size() > 1](Hex hex) { return several && hex == before.at; });
    stand(piece, scenario.armies[armyOf(scenario, index)],
          at.empty() ? std::nullopt : std::optional(at.front()));
}

} // namespace

Subject piecesSubject(const Scenario& scenario, const Selection& selection) {
    if (selection.empty() || selection.back() >= pieceCount(scenario))
        return {};
    const Catalogue& catalogue = files::catalogueOf(scenario);
    const auto leaders = std::ranges::count_if(
        selection, [&scenario](int index) { return scenario.piece(index)->type.empty(); });
    const bool hasUnits = leaders < std::ssize(selection);
    Subject subject{.kind = "piece",
                    .values = valuesOf(*scenario.piece(selection.front())),
                    .labels = {{"name", PieceForm::tr("Name")},
                               {"id", PieceForm::tr("Short name")},
                               {"type", PieceForm::tr("Type")},
                               {"at", PieceForm::tr("Hex")}}};
    Fields& fields = subject.fields;
    if (leaders == 0 || selection.size() == 1)
        fields.push_back(field::text("name"));
    if (leaders == 0) {
        Field& type = fields.emplace_back(field::word("type", "unit"));
        std::ranges::transform(unitTypesOf(scenario, catalogue), std::back_inserter(type.choices),
                               &UnitTypeName::id);
    }
    std::ranges::copy_if(hasUnits ? catalogue.unitFields : catalogue.leaderFields, std::back_inserter(fields),
                         [&](const Field& field) {
                             const Field* same = findField(catalogue.leaderFields, field.key);
                             return leaders == 0 || (same != nullptr && same->choices == field.choices);
                         });
    if (selection.size() == 1)
        fields.insert(fields.end(), {field::hexes("at"), field::text("id")});
    for (const int index : selection)
        for (const Settings own = valuesOf(*scenario.piece(index)); const Field& field : fields)
            if (!agree(own, subject.values, field.key))
                subject.values.erase(field.key);
    return subject;
}

void writePieces(Scenario& scenario, const Selection& selection, const Settings& values) {
    const Subject shown = piecesSubject(scenario, selection);
    for (const Field& field : shown.fields) {
        for (const int index : agree(shown.values, values, field.key) ? Selection() : selection) {
            Settings own = valuesOf(*scenario.piece(index));
            own.erase(field.key);
            if (const Setting* setting = values.find(field.key))
                own.set(*setting);
            write(scenario, index, own);
        }
    }
}

} // namespace acies::editor
