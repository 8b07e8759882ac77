// Pieces that begin a turn on an exit hex may be ordered off the board, for banners or for the win.
#include "model/ancients/special/rule_source.h"

namespace acies::ancients::exits {
namespace {

struct Rule : Special {
    struct Rearguard {
        Leaders leaders;
        int units;
    };

    explicit Rule(RuleSource& source)
        : who(source.who()),
          where(source.where()),
          cards(source.cards()),
          afterMission(source.afterMission()),
          worth(source.number("banners")),
          wins(source.flag("wins")),
          gone(source.counter("gone", 2)) {
        for (const Settings& record : source.parameters.records("rearguard"))
            rearguard.push_back({source.leadersNamed(record.words("leaders")), record.number("units")});
    }

    static int count(const Table& table, Side side, bool leadersToo) {
        return static_cast<int>(std::ranges::count_if(table.pieces(), [&](PieceId piece) {
            return table.onBoard(piece) && table[piece].side == side && (leadersToo || table.isUnit(piece));
        }));
    }

    void goals(std::vector<Goal>& found) const override {
        found.push_back(
            {who, where.cells(), wins, worth, afterMission ? std::optional(true) : std::nullopt, true});
    }
    void offer(const Table& table, OptionList& candidates) const override {
        if (!table.inPhase(Phase::Move))
            return;
        for (const PieceId piece : table.pieces())
            if (where.has(table[piece].at) && table.isActive(piece))
                candidates.add(action(piece));
    }
    Refusal whyNotUse(const Table& table, const Answer& answer) const override {
        const PieceId piece = answer.piece;
        if (!table.isActive(piece) || !who.hasPiece(table, piece) || !where.has(table[piece].at) ||
            table[piece].moved > 0)
            return table.event(rule, "refuse.no-exit"_say);
        if (afterMission && !table.army(table[piece].side).missionDone)
            return table.event(rule, "refuse.before-mission"_say, table[piece].side);
        if (Refusal refusal = whyNotUnder(table, rule, cards, piece))
            return refusal;
        if (table.isStrict() && (!table[piece].has(Mark::Ordered) || table[piece].has(Mark::Halted)))
            return table.event("order.once"_rule, "refuse.not-ordered"_say, piece);
        const PieceId leader = table.leaderAt(table[piece].at);
        const int staying = count(table, table[piece].side, false) - (table.isUnit(piece) ? 1 : 0);
        for (const Rearguard& duty : rearguard)
            if (duty.leaders.has(leader) && staying > duty.units)
                return table.event(rule, "refuse.rearguard"_say, Count{duty.units}, leader);
        return table.objectionToMove(piece);
    }
    void use(Game& game, const Answer& answer) const override {
        const Side side = game[answer.piece].side;
        const bool isUnit = game.isUnit(answer.piece);
        for (const PieceId piece : {answer.piece, isUnit ? game.leaderAt(game[answer.piece].at) : PieceId()}) {
            if (!piece)
                continue;
            game.say(rule, "piece.exits"_say, piece);
            game.lift(piece, Fate::Left);
        }
        gone.in(game, side) += 1;
        game.award(side, isUnit ? worth : 0, rule);
    }
    void remind(const Table& table, Events& found) const override {
        for (const Side side : bothSides)
            if (who.armies.has(side) && (wins || worth > 0))
                found.push_back(table.event(rule, "remind.exits"_say, side, gone.of(table, side),
                                            count(table, side, true)));
    }
    void at(Moment moment, Game& game) const override {
        for (const Side side : bothSides)
            if (moment == Moment::BannersCounted && wins && gone.of(game, side) > 0 &&
                count(game, side, true) == 0)
                game.finish(side, game.event(rule, "victory.all-out"_say, side));
    }
    Event label(const Table& table, const Answer& answer) const override {
        return table.event(rule, "use.exit"_say, answer.piece);
    }

    Who who;
    Where where;
    Cards cards;
    bool afterMission;
    int worth;
    bool wins;
    Counter gone;
    std::vector<Rearguard> rearguard;
};

} // namespace

RuleKind kind() {
    return kindOf<Rule>("exits"_rule, "victory",
                        {selector::who(), field::required(selector::where()), selector::cards(),
                         field::flag("after-mission"), field::number("banners", 0, 0, 9), field::flag("wins"),
                         field::records("rearguard", {field::required(selector::leaders()),
                                                      field::number("units", 0, 0, 999)})});
}

} // namespace acies::ancients::exits
