#include "app/sheets/setup_sheet.h"

#include "app/paint/icons.h"
#include "app/text/terms.h"
#include "model/ancients/pieces/own_units.h"
#include "model/files/scenario/systems.h"

#include <QCoreApplication>

namespace acies::sheets {
namespace {

using text::filled;
using text::fromUtf8;

struct Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)
};

/// An army's name, and the picture and number of each of its types.
class Key {
public:
    Key(const Scenario& scenario, int side, const Composer& composer)
        : m_width(composer.room().width()), m_row((composer.fit().isTight ? 15 : 20) * point) {
        const Army& army = scenario.armies[side];
        const bool isFirst =
            files::isGboh(scenario) ? army.council.flag("first") : side == scenario.firstArmy();
        // The text below has the name in full.
        const QString name = fromUtf8(army.title()).simplified().left(80);
        QStringList notes;
        if (isFirst)
            notes.append(Sheet::tr("▶\u00a0moves first"));
        if (files::isGboh(scenario))
            notes.append(filled(Sheet::tr("retreats %1"),
                                {text::term("compass", Board(scenario.map.board).bearingOf(army.edge))}) +
                         (army.edge == Edge::Top ? QStringLiteral("\u00a0▲") : QStringLiteral("\u00a0▼")));
        add({name, notes.join(QStringLiteral(", "))}, {});
        for (const auto& [type, count] : typesIn(scenario, side))
            add({{}, text::capitalised(text::countedUnits(scenario, type, count))},
                typeIcon(scenario, type, side));
    }
    qreal height() const { return m_at.y() + m_row; }
    void place(Composer& composer) const {
        const QPointF origin = composer.room().topLeft();
        for (const Entry& entry : m_entries) {
            const QPointF at = origin + entry.at;
            if (entry.icon)
                composer.add([icon = entry.icon, at, side = m_row](QPainter& painter) {
                    icon(painter, {at, QSizeF(side, side - point)});
                });
            composer.put(entry.words,
                         at + QPointF(entry.icon ? m_row + 2 * point : 0, (m_row - entry.words.height()) / 2));
        }
        composer.skip(height());
    }

private:
    struct Entry {
        TextBlock words;
        Icon icon;
        QPointF at;
    };

    void add(const Paragraph& words, const Icon& icon) {
        const TextBlock block(words, m_width - 2 * m_row);
        const qreal width = (icon ? m_row + 2 * point : 0) + block.width();
        if (m_at.x() + width > m_width)
            m_at = {0, m_at.y() + m_row};
        m_entries.push_back({block, icon, m_at});
        m_at.rx() += width + gap;
    }

    qreal m_width;
    qreal m_row;
    QPointF m_at;
    std::vector<Entry> m_entries;
};

} // namespace

void addMapPage(Composer& composer, const Scenario& scenario, const SheetMap& map,
                const std::vector<Paragraph>& paragraphs) {
    QStringList credits;
    if (!scenario.author.empty())
        credits.append(filled(Sheet::tr("by %1"), {fromUtf8(scenario.author)}));
    if (!scenario.reconstruction.empty())
        credits.append(Sheet::tr("a reconstruction"));
    composer.begin(fromUtf8(scenario.title).simplified(), fromUtf8(scenario.date).simplified(),
                   credits.join(QStringLiteral(" · ")), 22);
    composer.need((composer.room().width() > composer.room().bottom() ? 330 : 500) * point);
    const qreal width = composer.room().width();
    const int upper = scenario.armies[0].edge == Edge::Top ? 0 : 1;
    const Key above(scenario, upper, composer);
    const Key below(scenario, 1 - upper, composer);
    const qreal legend =
        map.legend().text.isEmpty() ? 0 : std::min(TextBlock(map.legend(), width).height() + gap, 60 * point);
    const qreal room = composer.room().height() - above.height() - below.height() - legend - 2 * gap;
    // The map gives up a little of its size if that keeps the battle on one page.
    const qreal full = std::min(room, map.fullHeight(width));
    const qreal fitting = room - composer.heightInColumns(paragraphs) - point;

    above.place(composer);
    composer.skip(gap / 2);
    map.add(composer, fitting >= map.leastHeight(width) ? std::min(full, fitting) : full);
    composer.skip(gap / 2);
    below.place(composer);
    if (legend > 0)
        composer.paragraph(map.legend());
    composer.skip(gap);
    composer.columns(paragraphs);
}

Icon typeIcon(const Scenario& scenario, const std::string& type, int side) {
    return [look = ancients::lookWord(scenario, type), side](QPainter& painter, const QRectF& box) {
        paint::paintTypeIcon(painter, box, look, side);
    };
}

Icon terrainIcon(const std::string& kind) {
    return [kind](QPainter& painter, const QRectF& box) { paint::paintTerrainIcon(painter, box, kind); };
}

std::vector<std::pair<std::string, int>> typesIn(const Scenario& scenario, int side) {
    std::vector<std::pair<std::string, int>> found;
    for (const UnitTypeName& type : unitTypesOf(scenario, files::catalogueOf(scenario)))
        if (const auto count = std::ranges::count(scenario.armies[side].units, type.id, &Piece::type);
            count > 0)
            found.emplace_back(type.id, count);
    return found;
}

} // namespace acies::sheets
