#include "app/sheets/gboh_pages.h"
#include "app/sheets/setup_sheet.h"
#include "app/text/terms.h"
#include "model/gboh/pieces/catalogue.h"
#include "model/gboh/pieces/order_of_battle.h"
#include "model/gboh/pieces/totals.h"

#include <QCoreApplication>
#include <QPainter>

namespace acies::sheets {
namespace {

using text::filled;
using text::fromUtf8;

void addRoutTrack(Composer& composer, const Army& army) {
    // Large enough for a half-inch counter.
    constexpr qreal side = 38 * point;
    const int across = static_cast<int>(composer.room().width() / side);
    const auto level = gboh::withdrawalLevel(army);
    const int most = std::min(level.value_or(gboh::totalsOf(army).routPoints), 990);
    composer.need(2 * side + 20 * point);
    composer.paragraph(
        {QCoreApplication::translate("Deployment", "Rout-point track."),
         QCoreApplication::translate("Deployment", "One marker counts the ones, and another the tens.")});
    for (const int step : {1, 10}) {
        const int count = step == 1 ? 10 : most / 10 + 1;
        for (int index = 0; index < count; ++index) {
            if (index % across == 0)
                composer.need(side);
            const QRectF box(composer.room().topLeft() + QPointF(index % across * side, 0), QSizeF(side, side));
            const bool isLast = step == 10 && level && index == *level / 10;
            composer.add([box, isLast](QPainter& painter) {
                painter.setPen(QPen(isLast ? headingInk : textInk, (isLast ? 2 : 0.5) * point));
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(box.adjusted(point, point, -point, -point));
            });
            composer.put(TextBlock({{}, QString::number(index * step)}, side, sheetFont(11, step == 10),
                                   textInk, Qt::AlignHCenter),
                         box.topLeft() + QPointF(0, 12 * point));
            if (index % across == across - 1 || index == count - 1)
                composer.skip(side);
        }
    }
}

class Deployment {
    Q_DECLARE_TR_FUNCTIONS(Deployment)

public:
    Deployment(Composer& composer, const Scenario& scenario, int side)
        : m_composer(composer),
          m_scenario(scenario),
          m_army(scenario.armies[side]),
          m_side(side),
          m_board(scenario.map.board) {}

    void all() {
        m_composer.begin(fromUtf8(m_army.title()).simplified(), tr("Deployment"),
                         fromUtf8(m_scenario.title).simplified());
        units();
        leaders();
        if (!m_scenario.reconstruction.empty())
            m_composer.paragraph(
                {{}, tr("A ? marks what is reconstructed. Where your counters differ, trust them.")});
        formations();
        lines();
        m_composer.heading(tr("Totals and withdrawal"));
        const gboh::Totals totals = gboh::totalsOf(m_army);
        const auto level = gboh::withdrawalLevel(m_army);
        const auto ratio = m_army.council.limit("rout-ratio");
        m_composer.table(
            {{tr("Units"), tr("Size"), tr("Rout points"), tr("Rout ratio"), tr("Withdraws at"),
              tr("Retreat edge")},
             {1, 1, 1, 1, 1, 1},
             {{{QString::number(totals.units), QString::number(totals.size), QString::number(totals.routPoints),
                ratio ? filled(tr("%1%"), {QString::number(*ratio)}) : QStringLiteral("–"),
                level ? QString::number(*level) : QStringLiteral("–"),
                text::term("compass", m_board.bearingOf(m_army.edge))}}}});
        addRoutTrack(m_composer, m_army);
    }

private:
    using Units = std::vector<const Piece*>;

    QString guessed(const Units& pieces, std::initializer_list<const char*> keys) const {
        const bool isKnown = std::ranges::all_of(pieces, [&keys](const Piece* piece) {
            return std::ranges::all_of(
                keys, [piece](const char* key) { return holds(piece->details.words("known"), key); });
        });
        return isKnown || m_scenario.reconstruction.empty() ? QString() : QStringLiteral("\u00a0?");
    }
    bool isFree(const Piece& piece) const {
        const auto group = std::ranges::find(m_army.groups, piece.details.text("group"), &Group::id);
        return group != m_army.groups.end() && group->details.has("set-up");
    }

    /// G-HEX-4: 1610-18, 1908-18 (even hexes), 2209, 2211 (2 ea).
    QString hexesOf(const Units& pieces) const {
        std::vector<Hex> hexes;
        QStringList words;
        for (const Piece* piece : pieces) {
            if (piece->second)
                words.append(fromUtf8(m_board.name(*piece->at) + '+' + m_board.name(*piece->second)));
            else
                hexes.push_back(*piece->at);
        }
        const bool inPairs = !hexes.empty() && std::ranges::all_of(hexes, [&hexes](Hex hex) {
            return std::ranges::count(hexes, hex) == 2;
        });
        if (inPairs)
            hexes.erase(std::ranges::unique(hexes).begin(), hexes.end());
        for (std::size_t first = 0, end = 1; first < hexes.size(); first = end++) {
            const int step =
                end < hexes.size() && hexes[end].y == hexes[first].y ? (hexes[end].x - hexes[first].x) / 2 : 0;
            while ((step == 1 || step == 2) && end < hexes.size() &&
                   hexes[end] == Hex{hexes[end - 1].x + 2 * step, hexes[first].y})
                ++end;
            end = step == 2 && end - first < 3 ? first + 1 : end;
            const QString start = fromUtf8(m_board.name(hexes[first]));
            const QString run = start + u'-' + fromUtf8(m_board.name(hexes[end - 1])).right(2);
            words.append(end - first == 1 ? start
                         : step == 1      ? run
                                          : filled(start.right(2).toInt() % 2 == 0 ? tr("%1 (even hexes)")
                                                                                   : tr("%1 (odd hexes)"),
                                              {run}));
        }
        QString all = words.join(QStringLiteral(", "));
        all = inPairs ? filled(tr("%1 (2 ea)"), {all}) : all;
        const Piece& first = *pieces.front();
        if (!first.type.empty() && gboh::facingOf(first, m_army) != gboh::facingOf({}, m_army))
            all = filled(tr("%1, facing %2"), {all, text::term("facing", first.details.text("facing"))});
        return isFree(first) ? filled(tr("suggested: %1"), {all}) : all + guessed(pieces, {"at"});
    }

    static QString titleOf(const Units& pieces) {
        const Piece& first = *pieces.front();
        QStringList numbers;
        for (const Piece* piece : pieces)
            numbers.append(fromUtf8(piece->details.text("number")));
        numbers.removeAll(QString());
        bool isRun = numbers.size() > 1;
        for (qsizetype index = 1; index < numbers.size(); ++index)
            isRun = isRun && (numbers[index].toInt() == numbers[index - 1].toInt() + 1 ||
                              (numbers[index].size() == 1 &&
                               numbers[index][0].unicode() == numbers[index - 1][0].unicode() + 1));
        QStringList words{fromUtf8(first.name),
                          first.details.has("printed") ? u'(' + fromUtf8(first.details.text("printed")) + u')'
                                                       : QString(),
                          fromUtf8(first.type)};
        if (!numbers.isEmpty())
            words.append(
                u'(' + (isRun ? numbers.front() + u'-' + numbers.back() : numbers.join(QStringLiteral(", "))) +
                u')');
        return words.join(u' ').simplified();
    }

    /// Units that follow each other in the file, and differ only in hex and number, share a row.
    void units() {
        const auto likeness = [](const Piece& unit) {
            Settings details = unit.details;
            details.erase("number");
            return std::tuple(unit.name, unit.type, details.entries().size(), gboh::counterOf(unit),
                              details.text("printed"), details.text("formation"), details.text("facing"),
                              details.text("group"), details.words("known"));
        };
        std::vector<Units> rows;
        for (const Piece& unit : m_army.units) {
            if (rows.empty() || likeness(*rows.back().front()) != likeness(unit))
                rows.emplace_back();
            rows.back().push_back(&unit);
        }
        Table table{{tr("Units"), tr("No."), tr("Colour"), tr("Size-TQ-MA"), tr("Hexes"), tr("Formation")},
                    {4.6, 0.8, 1.8, 2.1, 4.2, 3}};
        for (const Units& pieces : rows) {
            const Settings& details = pieces.front()->details;
            const QString ratings = QStringLiteral("%1-%2-%3 %4")
                                        .arg(details.number("size"))
                                        .arg(details.number("tq"))
                                        .arg(details.number("ma"))
                                        .arg(fromUtf8(details.text("missile")));
            table.rows.push_back(
                {{titleOf(pieces), QString::number(pieces.size()), fromUtf8(details.text("colour")),
                  ratings.trimmed() + guessed(pieces, {"size", "tq", "ma"}), hexesOf(pieces),
                  fromUtf8(details.text("formation"))}});
        }
        m_composer.table(table);
    }

    void leaders() {
        Table table{{tr("Leader"), tr("Initiative"), tr("Range"), tr("Charisma"), tr("Hex"), {}},
                    {4.6, 1.7, 1.3, 1.7, 2.9, 4.3}};
        for (const Piece& leader : m_army.leaders) {
            const Settings details = withDefaults(leader.details, gboh::catalogue().leaderFields);
            const auto rating = [&](const char* key) {
                return QString::number(details.number(key)) + guessed({&leader}, {key});
            };
            QStringList notes;
            if (details.has("rank"))
                notes.append(text::term("rank", details.text("rank")));
            if (details.has("commands"))
                notes.append(
                    filled(tr("orders only %1"), {text::terms("", details.words("commands")).join(u' ')}));
            for (const auto& [key, words] : {std::pair("elite", tr("elite")), std::pair("heroic", tr("heroic")),
                                             std::pair("spqr-only", tr("not used in Simple"))})
                if (details.flag(key))
                    notes.append(words);
            if (details.has("strategy"))
                notes.append(filled(tr("strategy %1"), {rating("strategy")}));
            if (details.number("line-commands") != 1)
                notes.append(tr("%n line command(s)", nullptr, details.number("line-commands")));
            table.rows.push_back({{filled(details.flag("overall") ? tr("%1 [OC]") : QStringLiteral("%1"),
                                          {fromUtf8(leader.name)}),
                                   rating("initiative"), rating("range"), rating("charisma"),
                                   hexesOf({&leader}), notes.join(QStringLiteral(", "))}});
        }
        m_composer.table(table);
    }

    void formations() {
        const gboh::OrderOfBattle armies(m_scenario);
        Table table{{tr("Commander / seizures"), tr("Formation"), tr("Units")}, {2, 3, 3}};
        for (const gboh::Formation& formation : armies.formations) {
            if (formation.side.index() != m_side || formation.name.empty())
                continue;
            QStringList commanders;
            QStringList members;
            for (const PieceId leader : formation.commanders)
                commanders.append(fromUtf8(m_scenario.piece(leader.index())->name) +
                                  (armies.leaderTraits[leader.index()].seizures > 0
                                       ? " / " + QString::number(armies.leaderTraits[leader.index()].seizures)
                                       : QString()));
            for (const PieceId unit : formation.units)
                members.append(fromUtf8(m_scenario.piece(unit.index())->type));
            for (const int member : formation.members)
                members.append(fromUtf8(armies.formations[member].name));
            members.removeDuplicates();
            const bool isGroup = !formation.members.empty();
            table.rows.push_back({{!commanders.isEmpty() ? text::oneOf(commanders)
                                   : isGroup             ? tr("(by a roll)")
                                                         : tr("(auxiliaries)"),
                                   filled(isGroup              ? tr("Group: %1")
                                          : formation.skirmish ? tr("%1 (its line may skip a hex)")
                                                               : QStringLiteral("%1"),
                                          {fromUtf8(formation.name)}),
                                   text::allOf(members)}});
        }
        QStringList reduced;
        for (const Piece& unit : m_army.units)
            if (unit.details.flag("reduced-side"))
                reduced.append(fromUtf8(unit.type));
        reduced.removeDuplicates();
        m_composer.heading(tr("Formation chart, for Simple GBoH"));
        m_composer.table(table);
        m_composer.paragraph(
            {tr("Units with a reduced side:"), reduced.isEmpty() ? tr("none") : text::allOf(reduced)});
    }

    void lines() {
        QStringList lines;
        for (const Settings& line : m_army.council.records("lines")) {
            QStringList types;
            std::ranges::transform(line.words("types"), std::back_inserter(types), fromUtf8);
            const int spacing = line.number("spacing");
            lines.append(filled(spacing == 3   ? tr("%1, in every third hex")
                                : spacing == 2 ? tr("%1, in every other hex")
                                               : QStringLiteral("%1"),
                                {text::allOf(types)}));
        }
        if (lines.isEmpty())
            return;
        m_composer.heading(tr("Lines, for SPQR"));
        m_composer.paragraph({{}, lines.join(QStringLiteral(" · "))});
    }

    Composer& m_composer;
    const Scenario& m_scenario;
    const Army& m_army;
    int m_side;
    Board m_board;
};

} // namespace

void addDeployment(Composer& composer, const Scenario& scenario, int side) {
    Deployment(composer, scenario, side).all();
}

} // namespace acies::sheets
