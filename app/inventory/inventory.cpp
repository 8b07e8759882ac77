#include "app/inventory/inventory.h"

#include "app/home/folders.h"
#include "app/text/terms.h"
#include "model/ancients/aids/components.h"
#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/pieces/units.h"
#include "model/files/scenario/systems.h"

#include <QCoreApplication>

namespace acies::inventory {
namespace {

constexpr int most = 9999;

struct Box {
    Q_DECLARE_TR_FUNCTIONS(Box)
};

bool isBlock(const std::string& key) {
    return key == "leader" || ancients::standardUnits().named(key);
}

} // namespace

Fields inventoryFields() {
    // The totals are the base game's. Its figures by kind are left to the owner.
    Fields fields{field::number("boxes", 1, 1, 99),
                  field::number("tiles", 45, 0, most),
                  field::number("blocks", 345, 0, most),
                  field::number("boards", 1, 0, most),
                  field::number("decks", 1, 0, most),
                  field::number("dice", 1, 0, most),
                  field::number("banners", std::nullopt, 0, most),
                  field::number("markers", std::nullopt, 0, most)};
    for (const std::string& kind : ancients::catalogue().terrainKinds)
        fields.push_back(field::number(kind.c_str(), std::nullopt, 0, most));
    for (const UnitTypeName& type : ancients::catalogue().unitTypes)
        fields.push_back(field::number(type.id.c_str(), std::nullopt, 0, most));
    fields.push_back(field::number("leader", std::nullopt, 0, most));
    return fields;
}

Settings ownInventory() {
    const QSettings kept = home::settings();
    Settings values;
    for (const Field& field : inventoryFields())
        if (const QVariant value = kept.value("box/" + text::fromUtf8(field.key)); value.isValid())
            values.set({field.key, std::clamp(value.toInt(), field.least, field.most)});
    return values;
}

void keepInventory(const Settings& inventory) {
    QSettings kept = home::settings();
    kept.remove("box");
    for (const Setting& setting : inventory.entries())
        kept.setValue("box/" + text::fromUtf8(setting.key), inventory.number(setting.key));
}

Need needOf(const std::string& key, int count, const Settings& inventory, const std::string& blockSet) {
    static const Fields fields = inventoryFields();
    const Settings box = withDefaults(inventory, fields);
    return {key, blockSet, count,
            box.has(key) ? std::optional(box.number(key) * box.number("boxes")) : std::nullopt};
}

int boardsFor(const Scenario& scenario) {
    return std::max(1, qRound(static_cast<double>(Board(scenario.map.board).size()) / Board().size()));
}

std::vector<Need> needsOf(const std::vector<std::pair<const Scenario*, int>>& tables,
                          const Settings& inventory) {
    std::map<std::string, std::map<std::string, int>> bySet;
    std::map<std::string, int> totals;
    for (const auto& [scenario, count] : tables) {
        if (files::isGboh(*scenario))
            continue;
        totals["boards"] += count * boardsFor(*scenario);
        totals["decks"] += count;
        totals["dice"] += count;
        const ancients::Components components = ancients::tilesAndBlocksOf(*scenario);
        for (const auto& [kind, tiles] : components.tiles) {
            bySet[""][kind] += count * tiles;
            totals["tiles"] += count * tiles;
        }
        for (const std::size_t side : {0U, 1U}) {
            const std::string set =
                text::fromUtf8(ancients::blockSetOf(scenario->armies[side])).toLower().toStdString();
            for (const auto& [type, blocks] : components.blocks[side]) {
                bySet[set][type] += count * blocks;
                totals["blocks"] += count * blocks;
            }
        }
    }
    std::vector<Need> needs;
    const auto add = [&](const std::string& set, const std::map<std::string, int>& counts) {
        for (const auto& [key, count] : counts)
            needs.push_back(needOf(key, count, inventory, set));
    };
    add({}, totals);
    for (const auto& [set, counts] : bySet)
        add(set, counts);
    return needs;
}

QString inventoryLabel(const std::string& key) {
    if (key == "boxes")
        return Box::tr("Boxes like this");
    if (key == "boards")
        return Box::tr("Boards");
    if (key == "decks" || key == "dice")
        return key == "decks" ? Box::tr("Decks of cards") : Box::tr("Sets of dice");
    if (key == "banners" || key == "markers")
        return key == "banners" ? Box::tr("Victory banners") : Box::tr("Markers for special rules");
    if (key == "tiles" || key == "blocks")
        return key == "tiles" ? Box::tr("All tiles") : Box::tr("All blocks");
    return isBlock(key) ? text::filled(Box::tr("Blocks for one army: %1"), {text::term("unit", key)})
                        : text::filled(Box::tr("Tiles: %1"), {text::term("terrain", key)});
}

} // namespace acies::inventory
