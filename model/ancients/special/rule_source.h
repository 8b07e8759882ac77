// What a kind of special rule is built from: its parameters, compiled into the selectors that all rules share.
#pragma once

#include "model/ancients/game.h"
#include "model/ancients/special/rule_kind.h"
#include "model/house/compiler.h"

namespace acies::ancients {

/// Hexes of the board.
class Where {
public:
    Where() = default;
    explicit Where(std::vector<bool> cells) : m_cells(std::move(cells)) {}
    bool has(Cell cell) const {
        return static_cast<std::size_t>(cell.index()) < m_cells.size() && m_cells[cell.index()];
    }
    const std::vector<bool>& flags() const { return m_cells; }
    std::vector<Cell> cells() const;

private:
    std::vector<bool> m_cells;
};

/// Leaders by name. A name that no leader has matches nothing.
struct Leaders {
    std::vector<PieceId> ids;
    /// Whether any name was given.
    bool stated = false;

    bool has(PieceId leader) const { return holds(ids, leader); }
    bool anyOnBoard(const Table& table, Side side) const;
};

/// One army, or both.
struct Armies {
    std::array<bool, 2> in{true, true};
    bool has(Side side) const { return in[side.index()]; }
};

/// Units. Every part that is stated must hold.
struct Who {
    Armies armies;
    UnitTypes types = groups::units;
    std::string force;
    std::string tag;
    std::string group;
    Leaders with;
    Leaders near;
    std::optional<Where> in;

    bool has(const Table& table, PieceId unit) const;
    /// The same, but leaders count too unless types are named.
    bool hasPiece(const Table& table, PieceId piece) const;
};

/// Hexes that some pieces gain by reaching.
struct Goal {
    Who who;
    std::vector<Cell> cells;
    /// Reaching them wins the battle, or nothing else counts until then.
    bool isDecisive = false;
    /// What each is worth; nothing if they count only together.
    std::optional<int> banners;
    /// It holds only until the army's mission is done, or only afterward.
    std::optional<bool> missionDone;
    /// The pieces leave the board there.
    bool isExit = false;
    /// How many pieces must be there; nothing if each counts.
    std::optional<int> pieces;
};

/// A slot of State::memory.
class Counter {
public:
    explicit Counter(int slot = 0) : m_slot(slot) {}
    int of(const Table& table, int offset = 0) const { return table.state.memory[m_slot + offset]; }
    int of(const Table& table, Side side) const { return of(table, side.index()); }
    Small& in(Game& game, int offset = 0) const { return game.now.memory[m_slot + offset]; }
    Small& in(Game& game, Side side) const { return in(game, side.index()); }

private:
    int m_slot;
};

class RuleSource {
public:
    /// `index` is among all the scenario's rules, and `name` is what a saved battle calls this one.
    RuleSource(Rules& itsRules, house::Compiler& compiler, const RuleDeclaration& declaration, int index,
               std::string name);

    Rules& rules;
    /// With their defaults.
    const Settings parameters;
    const RuleSetting& setting;

    Who who(std::string_view key = "who") const { return whoOf(parameters.record(key)); }
    Who whoOf(const Settings& record) const;
    Armies armies() const { return armiesIn(parameters); }
    /// The army that the `army` parameter names; none if it names none.
    Side army(std::string_view key = "army") const;
    Leaders leaders(std::string_view key = "leaders") const { return leadersNamed(parameters.words(key)); }
    Leaders leadersNamed(const Words& names) const;
    Where where(std::string_view key = "where") const;
    StrikeKinds when() const;
    /// It complains if the deck has none of them.
    Cards cards(std::string_view key = "cards");
    int number(std::string_view key) const { return parameters.number(key); }
    bool flag(std::string_view key) const { return parameters.flag(key); }
    /// That many slots, each starting at 0.
    Counter counter(const std::string& name, int slots = 1);

    /// Reports a contradiction if another rule has given that matter another value.
    void stipulate(const std::string& matter, const std::string& value);
    /// The same for each unit that a selector names as the battle opens.
    void stipulateFor(const Who& who, const std::string& matter, int value);
    /// For a kind of which a second would make no sense.
    void allowOnlyOne() { stipulate(setting.kind, m_name); }
    void complain(Key key, Severity severity = Severity::Error);
    /// Reads `after-mission`, and complains if no rule sets a mission.
    bool afterMission();

    template <class Rule>
    void add() {
        auto made = std::make_unique<Rule>(*this);
        made->rule = m_rule;
        made->index = static_cast<int>(rules.specials.size());
        made->name = m_name;
        rules.specials.add(std::move(made));
    }
    void addClauses(const std::vector<Settings>& clauses) { m_compiler.add(m_rule, m_name, clauses); }
    RuleRef rule() const { return m_rule; }
    const std::string& name() const { return m_name; }

private:
    Armies armiesIn(const Settings& record) const;

    house::Compiler& m_compiler;
    RuleRef m_rule;
    std::string m_name;
    bool m_contradicts = false;
};

/// A kind whose class is constructed from a RuleSource.
template <class Rule>
RuleKind kindOf(RuleId id, const char* topic, Fields parameters) {
    return {{id, topic, std::move(parameters)}, [](RuleSource& source) { source.add<Rule>(); }};
}

std::vector<bool> cellsWhere(const Settings& where, const Rules& rules);

/// Why a special action cannot be taken under the card of that piece, or of any. Naming the card is optional on
/// a free table.
Refusal whyNotUnder(const Table& table, RuleRef rule, Cards cards, PieceId piece = {});
/// Why an action that comes before or in place of the turn's card cannot be taken now.
Refusal whyNotYet(const Table& table, RuleRef rule, int fromTurn);

/// Declarations of the shared selectors.
namespace selector {
Field who(const Words& types = {}, const char* key = "who");
Field army(const char* key = "army");
Field leaders(const char* key = "leaders");
Field where(const char* key = "where");
Field when(const Words& fallback);
Field cards(const Words& fallback = {}, const char* key = "cards");
Field types(const char* key, const Words& fallback = {});
/// A turn of one side, counted from 1.
Field turn(const char* key, std::optional<int> fallback);
} // namespace selector

} // namespace acies::ancients
