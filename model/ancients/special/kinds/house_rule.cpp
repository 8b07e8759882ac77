// An author's own rule, made of parts. The battle's book holds all of it; this adds its actions and goals.
#include "model/ancients/special/house_actor.h"
#include "model/ancients/special/rule_source.h"
#include "model/house/procedure.h"
#include "model/house/survey.h"

namespace acies::ancients::house_rule {
namespace {

using house::Part;

/// The hexes in which a clause rewards some pieces, so that computer players make for them.
std::optional<Goal> goalOf(const RuleSource& source, const Settings& clause) {
    Goal goal;
    house::eachPart(clause, [&goal](Part part, const Settings& entry) {
        const Settings& stated = entry.record(house::idOf(part));
        if (part == Part::Award && stated.text("army") != "enemy" && stated.limit("by").value_or(1) > 0)
            goal.banners = stated.limit("by").value_or(1);
        goal.isDecisive =
            goal.isDecisive || (part == Part::End && stated.has("winner") && stated.text("winner") != "enemy");
    });
    Settings who = clause.record("actor");
    Settings where = who.record("in");
    for (const Settings& condition : clause.records("if")) {
        who = condition.has("who") ? condition.record("who") : who;
        where = condition.has("where") ? condition.record("where") : who.has("in") ? who.record("in") : where;
    }
    who.erase("in");
    if (clause.has("army"))
        who.set({"army", clause.text("army")});
    goal.who = source.whoOf(who);
    goal.cells = Where(cellsWhere(where, source.rules)).cells();
    const bool isPlace = std::ssize(goal.cells) < source.rules.board.size();
    return (goal.banners || goal.isDecisive) && isPlace ? std::optional(goal) : std::nullopt;
}

/// A clause that ends the battle from some turn on.
struct Deadline {
    int turn = 0;
    Side winner;
    bool goesByScore = false;
};

std::optional<Deadline> deadlineOf(const RuleSource& source, const Settings& clause) {
    Deadline deadline;
    bool ends = false;
    house::eachPart(clause, [&](Part part, const Settings& entry) {
        const Settings& stated = entry.record(house::idOf(part));
        if (part == Part::Turn)
            deadline.turn = stated.number("at-least");
        if (part != Part::End)
            return;
        ends = true;
        deadline.goesByScore = stated.flag("by-score");
        for (const Side side : bothSides)
            if (source.rules.scenario.armies[side.index()].id == stated.text("winner"))
                deadline.winner = side;
    });
    return ends && deadline.turn > 0 ? std::optional(deadline) : std::nullopt;
}

struct Rule : Special {
    explicit Rule(RuleSource& source) {
        std::vector<Settings> clauses = source.setting.parameters.records("clauses");
        // The clauses of a rule that is a card hold only under that card.
        for (Settings& clause : source.setting.parameters.has("card") ? clauses : std::span<Settings>()) {
            std::vector<Settings> tests = clause.records("if");
            tests.push_back({{"card", Words{source.name()}}});
            clause.set({"if", tests});
        }
        if (!clauses.empty() || !source.setting.parameters.has("card"))
            source.addClauses(clauses);
        if (source.setting.parameters.has("card") && !source.rules.cards.named(source.name()))
            source.complain("rule.too-many-cards"_say);
        actions = house::actionsOf(source.rules.house, source.rule().setting);
        for (const Settings& clause : source.setting.parameters.records("clauses")) {
            if (const auto goal = goalOf(source, clause))
                aims.push_back(*goal);
            deadline = deadline ? deadline : deadlineOf(source, clause);
        }
        house::eachPart(source.setting.parameters, [this](Part part, const Settings& /*entry*/) {
            readsFaces = readsFaces || part == Part::Faces || part == Part::Showed || part == Part::Alike;
        });
    }

    static bool isTime(const Table& table, const house::Effect& clause) {
        constexpr std::array phases{Phase::Card, Phase::Orders, Phase::Move, Phase::Battle};
        const auto during = named<house::During>(house::duringIds, clause.stated.text("during"));
        return !during || table.inPhase(phases[indexOf(*during)]);
    }

    void offer(const Table& table, OptionList& candidates) const override {
        for (int number = 0; number < std::ssize(actions); ++number)
            if (isTime(table, table.rules.house.effects[actions[number]]))
                for (const PieceId piece :
                     house::actorsFor(HouseWorld(table), actions[number], table.turn().side))
                    candidates.add(action(piece)).subject = number;
    }
    Refusal whyNotUse(const Table& table, const Answer& answer) const override {
        if (answer.subject < 0 || answer.subject >= std::ssize(actions))
            return table.event(rule, "refuse.no-such-thing"_say);
        return house::whyNotAct(HouseWorld(table), actions[answer.subject], table.turn().side, answer.piece);
    }
    void use(Game& game, const Answer& answer) const override {
        HouseActor actor(game);
        house::act(actor, actions[answer.subject], game.turn().side, answer.piece);
    }
    Event label(const Table& table, const Answer& answer) const override {
        return house::labelOf(HouseWorld(table), actions[answer.subject], answer.piece);
    }
    EnumSet<Face> facesRead() const override { return readsFaces ? EnumSet<Face>::all() : EnumSet<Face>(); }
    void goals(std::vector<Goal>& found) const override { found.insert(found.end(), aims.begin(), aims.end()); }

    std::optional<Clock> clock(const Table& table) const override {
        if (!deadline)
            return std::nullopt;
        return Clock{deadline->turn, deadline->winner || !deadline->goesByScore ? deadline->winner
                                                                                : HouseWorld(table).leading()};
    }

    std::optional<Deadline> deadline;
    std::vector<int> actions;
    std::vector<Goal> aims;
    bool readsFaces = false;
};

} // namespace

RuleKind kind() {
    return RuleKind{houseLanguage().declaration(), [](RuleSource& source) { source.add<Rule>(); }}.reading(
        Reads::AnyCard);
}

} // namespace acies::ancients::house_rule
