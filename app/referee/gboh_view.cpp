#include "app/referee/gboh_view.h"

#include "app/text/language.h"
#include "app/text/terms.h"
#include "model/gboh/missiles.h"
#include "model/gboh/reminders.h"
#include "model/gboh/sight.h"

namespace acies::referee {

using gboh::Mark;
using text::filled;
using text::fromUtf8;

constexpr std::array shownMarks{Mark::Routed, Mark::Depleted, Mark::Reduced,
                                Mark::Column, Mark::Rallied,  Mark::Pursued};

PieceAt GbohView::facts(PieceId piece) const {
    return {piece, m_table[piece].at, m_table.typeOf(piece)};
}

std::vector<PieceId> GbohView::piecesAt(Cell cell) const {
    gboh::Pieces found = m_table.unitsAt(cell);
    std::ranges::copy_if(m_table.pieces(), std::back_inserter(found),
                         [&](PieceId piece) { return !m_table.isUnit(piece) && m_table[piece].at == cell; });
    return found;
}

Cell GbohView::anchorOf(PieceId piece) const {
    return std::ranges::min(m_table.cellsOf(piece));
}

paint::Scene GbohView::scene() const {
    const Scenario scenario = text::inLanguageInUse(m_table.rules.scenario);
    paint::Scene scene = paint::groundOf(scenario);
    // Set-up zones matter until the first blow.
    if (m_table.state.turn == 1 && m_table.sequence().phase == gboh::Phase::SetUp &&
        std::ranges::none_of(m_table.state.pieces,
                             [](const gboh::PieceState& piece) { return piece.has(Mark::Fought); }))
        paint::addSetUpZones(scene, scenario);
    for (int index = 0; index < m_table.board().size(); ++index) {
        const gboh::Site& site = m_table.site(Cell(index));
        if (site == m_table.rules.start.sites[index])
            continue;
        Ground ground = scene.map.at(hex(Cell(index)));
        ground.kind = site.terrain == gboh::Terrain::Clear ? "" : gboh::terrainIds[indexOf(site.terrain)];
        ground.level = site.level;
        ground.road = site.road;
        ground.streams = site.streams;
        scene.map.set(hex(Cell(index)), ground);
    }
    gboh::Pieces pieces = m_table.pieces();
    std::ranges::stable_sort(pieces, {}, [this](PieceId piece) { return int{m_table[piece].layer}; });
    for (const PieceId piece : pieces) {
        const gboh::PieceState& state = m_table[piece];
        const Piece& written = *scenario.piece(piece.index());
        scene.counters.push_back({hex(state.at), state.second ? std::optional(hex(state.second)) : std::nullopt,
                                  state.side.index(), m_table.counter(piece),
                                  state.has(Mark::Routed) ? m_table.counter(piece).tq : m_table.tq(piece),
                                  state.facing, state.hits, state.marks, state.moved, fromUtf8(written.name),
                                  fromUtf8(written.details.text("number"))});
    }
    return scene;
}

void GbohView::decorate(paint::Overlay& overlay, PieceId selected, const AnyBattle& before) const {
    for (const gboh::Aspect aspect : {gboh::Aspect::Front, gboh::Aspect::Flank, gboh::Aspect::Rear}) {
        const QString word = text::term("aspect", gboh::aspectIds[indexOf(aspect)]);
        for (const Cell cell : m_table.isUnit(selected) ? m_table.cellsTo(selected, aspect) : gboh::Cells())
            overlay.aspects.push_back({hex(cell),
                                       m_table.controls(selected, cell) ? filled(tr("%1 ZOC"), {word}) : word,
                                       m_table.controls(selected, cell)});
    }
    for (const gboh::Pieces* side : {&m_table.shock().attackers, &m_table.shock().defenders})
        for (const PieceId unit : *side)
            for (const Cell cell : m_table.cellsOf(unit))
                overlay.lit.push_back({hex(cell), side == &m_table.shock().attackers ? paint::Light::Selected
                                                                                     : paint::Light::Target});
    for (const Answer& option : prompt().options)
        if (option.cell && m_table.isUnit(option.piece))
            overlay.arrows.push_back(
                {{hex(m_table[option.piece].at), hex(option.cell)}, paint::Arrow::Kind::Way});
    const gboh::Table then = before.gboh()->table();
    for (const PieceId piece : then.pieces()) {
        if (!m_table.onMap(piece))
            overlay.badges.push_back({hex(then[piece].at), QStringLiteral("✕")});
        else if (then.isUnit(piece) && m_table[piece].at != then[piece].at)
            overlay.arrows.push_back(
                {{hex(then[piece].at), hex(m_table[piece].at)},
                 m_table.stands(piece) ? paint::Arrow::Kind::Move : paint::Arrow::Kind::Retreat});
    }
}

GameView::Sight GbohView::sight(Cell from, Cell to) const {
    const gboh::Cells blockers = gboh::obstructions(m_table, from, to);
    QStringList names;
    for (const Cell cell : blockers)
        names.append(name(cell));
    return {blockers.empty() ? tr("The line of sight is clear.")
                             : filled(tr("The line of sight is blocked at %1."), {text::allOf(names)}),
            blockers};
}

std::optional<Answer> GbohView::meaningOf(PieceId actor, PieceId piece, Cell cell) const {
    const gboh::Pieces there = m_table.unitsAt(cell);
    for (const Answer& option : prompt().options)
        if (option.cell == cell ||
            ((option.verb == Verb::Join || isHandingOut()) && holds(there, option.piece)))
            return option;
    if (!prompt().atRest || !m_table.onMap(actor) || there.empty())
        return std::nullopt;
    const PieceId target = m_table.isUnit(piece) ? piece : there.front();
    if (m_table[target].side == m_table[actor].side)
        return !m_table.isUnit(actor) && !m_table.stands(target)
                   ? std::optional(Answer{Verb::Rally, actor, target})
                   : std::nullopt;
    if (!m_table.stands(actor))
        return std::nullopt;
    const Answer shock{Verb::Attack, actor, target};
    const Answer shot{Verb::Fire, actor, there.front()};
    const bool shoots = m_table.distance(actor, target) > 1
                            ? m_table.counter(actor).missile != gboh::Missile::None
                            : holds(prompt().options, shot) && !holds(prompt().options, shock);
    return shoots ? shot : shock;
}

bool GbohView::isListed(const Answer& option, PieceId selected) const {
    if (prompt().atRest)
        return !option.piece || option.piece == selected ||
               (option.verb == Verb::Rally && option.target == selected);
    // A ruling file cannot hold a retreat before shock, or hits that are handed out.
    return !isBare() || (option.verb != Verb::Evade && (!isHandingOut() || !option.piece));
}

bool GbohView::isHandingOut() const {
    return std::string_view(prompt().purpose) == "hand-out";
}

QString GbohView::label(const Answer& option) const {
    if (isHandingOut())
        return option.piece ? filled(tr("One to %1"), {name(option.piece)}) : tr("Share them evenly");
    switch (option.verb) {
    case Verb::Attack: return filled(tr("Shock %1"), {name(option.target)});
    case Verb::Fire: return filled(tr("Shoot at %1"), {name(option.target)});
    case Verb::Rally: return filled(tr("%1 rallies %2"), {name(option.piece), name(option.target)});
    case Verb::Restore: return tr("Recover hits");
    case Verb::Join:
        return filled(m_table[option.piece].side == m_table[m_table.shock().attackers.front()].side
                          ? tr("%1 attack too")
                          : tr("%1 are attacked too"),
                      {name(option.piece)});
    case Verb::Pick: return filled(tr("Count the type of %1"), {name(option.piece)});
    case Verb::Evade: return filled(tr("%1 retreat before the shock"), {name(option.piece)});
    case Verb::Retreat: return option.cell ? name(option.cell) : tr("Off the map: eliminated");
    case Verb::Advance:
        return option.cell ? filled(tr("%1 to %2"), {name(option.piece), name(option.cell)})
                           : tr("Off the map");
    case Verb::Decline: return tr("Stay");
    default: return tr("End the turn");
    }
}

GameView::Score GbohView::score(Side side) const {
    const int points = m_table.state.routPoints[side.index()];
    const auto limit = m_table.rules.withdrawsAt[side.index()];
    return {limit ? filled(tr("%1 of %n rout point(s)", nullptr, *limit), {QString::number(points)})
                  : tr("%n rout point(s)", nullptr, points),
            points,
            limit.value_or(0),
            filled(tr("Retreats %1"),
                   {text::term("compass",
                               m_table.board().bearingOf(m_table.rules.scenario.armies[side.index()].edge))}),
            m_table.rules.simple,
            m_table.rules.simple && side == m_table.state.side,
            Verb::SetRoutPoints};
}

QString GbohView::turn() const {
    return filled(tr("%1, turn %2"), {text::term("ruleset", m_table.rules.simple ? "simple" : "spqr"),
                                      QString::number(m_table.state.turn)});
}

Events GbohView::reminders() const {
    return gboh::reminders(m_table);
}

QStringList GbohView::card(PieceId piece) const {
    const gboh::Counter& counter = m_table.counter(piece);
    const Settings& details = m_table.rules.scenario.piece(piece.index())->details;
    QStringList lines{filled(tr("%1 of the %2."), {text::capitalised(text::term("unit", m_table.typeOf(piece))),
                                                   name(m_table[piece].side)})};
    const auto add = [&lines](bool applies, const QString& pattern, const QStringList& arguments = {}) {
        if (applies)
            lines.append(filled(pattern, arguments));
    };
    add(details.has("formation"), tr("Formation: %1."), {fromUtf8(details.text("formation"))});
    add(details.has("printed"), tr("Its counter says %1."), {fromUtf8(details.text("printed"))});
    add(counter.missile != gboh::Missile::None, tr("Missile: %1, range %2."),
        {text::term("missile", gboh::missileIds[indexOf(counter.missile)]),
         QString::number(gboh::rangeOf(m_table, piece))});
    add(m_table.isUnit(piece) && m_table.tq(piece) != counter.tq, tr("It counts as TQ %1 now."),
        {QString::number(m_table.tq(piece))});
    add(m_table.rules.simple && counter.hasReducedSide, tr("It has a reduced side."));
    add(details.flag("overall"), tr("Overall commander."));
    add(m_table.rules.simple && counter.heroic, tr("Heroic."));
    add(m_table.rules.simple && details.number("seizures") > 0, tr("Seizure attempts: %1."),
        {QString::number(m_table.office(piece).seizures - m_table.progress(piece).seizures)});
    add(!m_table.rules.simple, tr("Rout points if lost: %1."), {QString::number(counter.routPoints())});
    // Turn by turn, the values are shown only while overruling.
    add(!hasLongActions() && (!counter.reconstructed.empty() || m_table.site(m_table[piece].at).reconstructed),
        tr("A value with a question mark is reconstructed: correct it, or press it if it is right."));
    return lines;
}

Controls GbohView::pieceControls(PieceId piece, Cell cell) const {
    Controls controls;
    if (m_table.isUnit(piece))
        addState(controls, piece);
    else if (piece)
        controls = {stepper("hits", filled(tr("Wounds %1"), {QString::number(m_table[piece].hits)}),
                            {.verb = Verb::SetHits, .piece = piece, .value = m_table[piece].hits}, "+", "-"),
                    status(piece, Mark::Fought)};
    if (piece) {
        const gboh::Counter& counter = m_table.counter(piece);
        for (const gboh::Rating rating : counter.ratings())
            controls.push_back(stepper(gboh::ratingIds[indexOf(rating)],
                                       valued(text::term("rating", gboh::ratingIds[indexOf(rating)]),
                                              counter[rating], counter.reconstructed.has(rating)),
                                       {.verb = Verb::SetRating,
                                        .piece = piece,
                                        .value = counter[rating],
                                        .subject = static_cast<int>(rating)}));
        controls.push_back({"eliminate", tr("Eliminate"), {}, {Verb::Eliminate, piece}});
        controls.push_back({"remove", tr("Remove, for no points"), {}, {Verb::Remove, piece}});
    }
    if (cell)
        addGround(controls, cell, piecesAt(cell).empty());
    return controls;
}

Controls GbohView::rollControls() const {
    if (prompt().kind != Prompt::Kind::Roll)
        return {};
    Controls controls;
    const bool fires = std::string_view(prompt().purpose) == "fire";
    for (const PieceId unit : isBare()               ? gboh::Pieces()
                              : fires                ? gboh::Pieces{prompt().piece}
                              : m_table.shock().open ? m_table.shock().attackers
                                                     : gboh::Pieces()) {
        if (m_table.stackOf(unit).front() != unit)
            continue;
        const bool isFirst = controls.empty();
        controls.push_back(
            {isFirst ? QStringLiteral("flip-moved") : "flip-moved-" + QString::number(unit.index()),
             fires     ? tr("Shoots on the move")
             : isFirst ? tr("Charging")
                       : filled(tr("%1 charging"), {text::capitalised(name(unit))}),
             isFirst ? QStringLiteral("M") : QString(),
             {.verb = Verb::SetMoved, .piece = unit, .value = m_table[unit].moved ? 0 : 1},
             m_table[unit].moved});
    }
    controls.push_back(
        stepper("extra", filled(tr("Extra modifier %1"), {QString::asprintf("%+d", int{m_table.state.extra})}),
                {.verb = Verb::SetModifier, .value = m_table.state.extra}, "+", "-"));
    return controls;
}

Controls GbohView::spares() const {
    Controls controls;
    for (int index = 0; index < m_table.pieceCount(); ++index)
        if (const PieceId piece(index); !m_table.onMap(piece))
            controls.push_back(
                {.label = filled(tr("%1: bring on %2"), {name(m_table[piece].side), name(piece)}),
                 .answer = {Verb::Put, piece}});
    return controls;
}

QString GbohView::valued(const QString& what, int value, bool reconstructed) {
    return text::capitalised(
        filled(reconstructed ? tr("%1 %2?") : tr("%1 %2"), {what, QString::number(value)}));
}

Control GbohView::status(PieceId piece, Mark mark) const {
    const char* id = gboh::markIds[indexOf(mark)];
    return {id,
            text::capitalised(text::term("status", id)),
            {},
            {.verb = m_table[piece].has(mark) ? Verb::ClearStatus : Verb::SetStatus,
             .piece = piece,
             .value = static_cast<int>(mark)},
            m_table[piece].has(mark)};
}

void GbohView::addState(Controls& controls, PieceId unit) const {
    const gboh::PieceState& state = m_table[unit];
    controls.push_back(stepper("hits", filled(tr("Hits %1"), {QString::number(state.hits)}),
                               {.verb = Verb::SetHits, .piece = unit, .value = state.hits}, "+", "-"));
    for (const int turn : {5, 1})
        controls.push_back({turn == 1 ? "turn-right" : "turn-left",
                            turn == 1 ? tr("Turn right") : tr("Turn left"),
                            turn == 1 ? "." : ",",
                            {.verb = Verb::SetFacing, .piece = unit, .value = (state.facing + turn) % 6}});
    controls.push_back({"moved",
                        tr("Just moved"),
                        "C",
                        {.verb = Verb::SetMoved, .piece = unit, .value = state.moved ? 0 : 1},
                        state.moved});
    if (m_table.counter(unit).missile != gboh::Missile::None && m_table.tracksAmmunition()) {
        const bool isFull = !state.has(Mark::MissileLow) && !state.has(Mark::MissileNone);
        controls.push_back({"ammunition",
                            isFull                        ? tr("Missiles: full")
                            : state.has(Mark::MissileLow) ? tr("Missiles: low")
                                                          : tr("Missiles: none"),
                            "I", status(unit, isFull ? Mark::MissileLow : Mark::MissileNone).answer});
    }
    for (const Mark mark : shownMarks)
        if (state.has(mark) ||
            (m_table.rules.simple ? mark == Mark::Reduced && m_table.counter(unit).hasReducedSide
                                  : mark <= Mark::Depleted))
            controls.push_back(status(unit, mark));
    if (m_table.stackOf(unit).front() != unit)
        controls.push_back({"restack", tr("Put on top"), {}, {Verb::Restack, unit}});
}

void GbohView::addGround(Controls& controls, Cell cell, bool isEmpty) const {
    const gboh::Site& site = m_table.site(cell);
    controls.push_back(stepper("level", valued(tr("level"), site.level, site.reconstructed),
                               {.verb = Verb::SetLevel, .cell = cell, .value = site.level}));
    for (int kind = 0; kind <= static_cast<int>(isEmpty ? gboh::Terrain::River : gboh::Terrain::Marsh); ++kind)
        controls.push_back({QStringLiteral("terrain-") + gboh::terrainIds[kind],
                            text::capitalised(text::term("heading", gboh::terrainIds[kind])),
                            {},
                            {.verb = Verb::SetTerrain, .cell = cell, .value = kind},
                            static_cast<int>(site.terrain) == kind});
}

QStringList GbohView::stateOf(PieceId piece) const {
    if (!m_table.onMap(piece))
        return {m_table[piece].has(Mark::Lost) ? tr("lost") : tr("off the map")};
    QStringList words;
    for (const Mark mark : shownMarks)
        if (m_table[piece].has(mark))
            words.append(text::term("status", gboh::markIds[indexOf(mark)]));
    return words;
}

ui::RowModel::Rows GbohView::roster() const {
    ui::RowModel::Rows rows;
    for (int index = 0; index < m_table.pieceCount(); ++index) {
        const PieceId piece(index);
        const gboh::PieceState& state = m_table[piece];
        if (index == 0 || m_table[PieceId(index - 1)].side != state.side)
            rows.append({{"label", name(state.side)},
                         {"hits", tr("Hits")},
                         {"missiles", tr("Missiles")},
                         {"condition", tr("State")}});
        const bool shoots = m_table.isUnit(piece) && m_table.counter(piece).missile != gboh::Missile::None;
        rows.append({{"piece", index},
                     {"label", text::capitalised(name(piece))},
                     {"hits", m_table.isUnit(piece)
                                  ? filled(tr("%1 of %2"),
                                           {QString::number(state.hits), QString::number(m_table.tq(piece))})
                                  : QString()},
                     {"missiles", !shoots                       ? QString()
                                  : !m_table.hasMissiles(piece) ? tr("none")
                                  : state.has(Mark::MissileLow) ? tr("low")
                                                                : tr("full")},
                     {"condition", stateOf(piece).join(QStringLiteral(", "))}});
    }
    return rows;
}

std::unique_ptr<GameView> gbohView(const AnyBattle& battle, bool bare) {
    return battle.gboh()->state().strict ? gbohTurnView(battle) : std::make_unique<GbohView>(battle, bare);
}

} // namespace acies::referee
