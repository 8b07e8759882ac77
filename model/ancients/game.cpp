#include "model/ancients/game.h"
#include "model/ancients/special/house_lines.h"
#include "model/house/procedure.h"

namespace acies::ancients {

void Game::clearMarks(Marks marks) {
    for (PieceState& piece : now.pieces)
        piece.marks = piece.marks.without(marks);
    for (PieceSets& sets : now.pieceSets)
#pragma GCC unroll 32
        for (std::size_t mark = 0; mark < sets.marks.size(); ++mark)
            sets.marks[mark] = sets.marks[mark].onlyIf(!marks.has(static_cast<Mark>(mark)));
}

void Game::announceToRules(Moment moment) {
    const house::Scope active{.side = turn().side};
    if (moment == Moment::TurnBegins) {
        house::beginTurn(rules.house, now.house);
        announce(house::When::TurnStart, active);
    } else if (moment == Moment::CardPlayed) {
        announce(house::When::Card, {.side = turn().side, .card = static_cast<int>(inHand().acting)});
    } else if (moment == Moment::TurnEnds) {
        announce(house::When::TurnEnd, active);
    } else if (moment == Moment::BannersCounted && turn().phase > Phase::Begin) {
        announce(house::When::BoardChanges, {});
    }
    for (const Special* special : rules.specials.with(&Special::at))
        if (!now.over)
            special->at(moment, *this);
}

[[gnu::flatten, gnu::noinline]] void Game::put(PieceId piece, Cell cell) {
    const Cell from = (*this)[piece].at;
    const Fate fate = (*this)[piece].fate;
    now.shift(board(), piece, cell, rules.edge((*this)[piece].side));
    change(piece).fate = Fate::Active;
    // By the base rules, where a piece stands has no bearing on victory.
    if (!hasSpecialRules())
        return;
    m_changed = true;
    if (from)
        for (const Special* special : rules.specials.with(&Special::leftHex))
            special->leftHex(*this, piece);
    // A leader whom the referee lends to a roll has not really moved.
    if (turn().phase != Phase::SetUp && from != cell && !(state.overridden.any && (*this)[piece].isLeader()))
        announce(fate == Fate::Active ? house::When::HexEntered : house::When::Arrival, piece, from, cell);
}

void Game::move(PieceId piece, Cell cell) {
    const PieceId leader = leaderWith(piece);
    put(piece, cell);
    if (leader && leader != piece)
        put(leader, cell);
}

void Game::swap(PieceId one, PieceId another) {
    const Cell first = (*this)[one].at;
    const Cell second = (*this)[another].at;
    const PieceId leader = leaderAt(second);
    lift(another, Fate::Active);
    if (leader)
        lift(leader, Fate::Active);
    move(one, second);
    put(another, first);
    if (leader)
        put(leader, first);
}

void Game::lift(PieceId piece, Fate fate) {
    now.shift(board(), piece, {}, rules.edge((*this)[piece].side));
    change(piece).fate = fate;
    m_changed = true;
}

[[gnu::noinline]] void Game::eliminate(PieceId piece) {
    const bool isLeader = (*this)[piece].isLeader();
    report(Event::Kind::Elimination, Tone::Loss, "victory.banner"_rule,
           isLeader ? "leader.killed"_say : "unit.eliminated"_say, piece);
    RuleRef worthRule;
    int banners = withHouseLines(*this, house::Part::Worth, about(piece), 1, &worthRule);
    if (worthRule.setting >= 0)
        say(worthRule, isLeader ? "banner.leader"_say : "banner.house"_say, Count{banners}, piece);
    announce(house::When::Loss, piece);
    for (const Special* special : rules.specials.with(&Special::banners))
        special->banners(*this, piece, banners);
    lift(piece, Fate::Eliminated);
    change(piece).blocks = 0;
    award(other((*this)[piece].side), banners, "victory.banner"_rule);
}

void Game::loseBlocks(PieceId unit, int blocks, RuleRef rule) {
    const int lost = std::min<int>(blocks, (*this)[unit].blocks);
    if (lost <= 0)
        return;
    if (const PieceId leader = leaderWith(unit))
        mark(leader, Mark::CheckOwed);
    const house::Scope hit = about(unit);
    change(unit).blocks -= lost;
    report(Event::Kind::Damage, Tone::Loss, rule, "unit.loses"_say, Count{lost}, unit, (*this)[unit].blocks);
    if ((*this)[unit].blocks == 0)
        eliminate(unit);
    announce(house::When::Hit, hit);
    m_changed = m_changed || rules.house.heeds(house::When::BoardChanges);
}

void Game::restoreBlock(PieceId unit, RuleRef rule) {
    if ((*this)[unit].blocks >= (*this)[unit].startBlocks)
        return;
    change(unit).blocks += 1;
    say(Tone::Hit, rule, "unit.regains"_say, unit, (*this)[unit].blocks);
}

void Game::award(Side side, int banners, RuleRef rule) {
    const std::optional<int> goal = rules.goals[side.index()];
    banners = std::clamp(army(side).banners + banners, 0, house::mostCount) - army(side).banners;
    if (banners == 0 || !goal)
        return;
    change(side).banners += banners;
    if (banners > 0)
        announce(house::When::Banner, {.side = side});
    say(Tone::Result, rule, banners > 0 ? "banner.won"_say : "banner.lost"_say, Count{std::abs(banners)}, side,
        army(side).banners, *goal);
    m_changed = true;
}

[[gnu::noinline]] void Game::finish(Side winner, const Event& why) {
    if (now.over)
        return;
    now.over = true;
    now.winner = winner;
    tell(why);
    if (winner)
        say(Tone::Result, why.rule, "result.won"_say, winner);
    else
        say(Tone::Result, why.rule, "result.drawn"_say);
}

[[gnu::flatten, gnu::noinline]] void Game::judgeChanges() {
    if (now.over || turn().phase == Phase::SetUp)
        return;
    announce(Moment::BoardChanged);
    m_changed = false;
    const auto atGoal = [this](Side side) {
        return rules.goals[side.index()] && army(side).banners >= *rules.goals[side.index()];
    };
    if (!atGoal(Side(0)) && !atGoal(Side(1)))
        return announce(Moment::BannersCounted);
    if (atGoal(Side(0)) && atGoal(Side(1)))
        finish({}, event("victory.instant"_rule, "victory.both"_say));
    for (const Side side : bothSides) {
        const auto defers = [&](const auto& special) { return special->defersVictory(*this, side); };
        if (!now.over && atGoal(side) && std::ranges::none_of(rules.specials, defers))
            finish(side, event("victory.instant"_rule, "victory.banners"_say, side));
    }
    announce(Moment::BannersCounted);
}

} // namespace acies::ancients
