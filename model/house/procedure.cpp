#include "model/house/procedure.h"

#include "model/house/counts.h"

namespace acies::house {
namespace {

constexpr std::array sectionIds{"left", "centre", "right"};

const Effect& effectOf(const World& world, const Frame& frame) {
    return world.book.effects[frame.effect];
}

bool isStopped(const World& world) {
    return world.memory.spent >= mostEffectsRun;
}

/// Whether house rules may go on.
bool spend(Actor& actor, RuleRef rule, int work) {
    if (isStopped(actor.world()))
        return false;
    actor.memory().spent += work;
    if (!isStopped(actor.world()))
        return true;
    actor.tell(Event{rule, "house.endless"_say, {ownHeading, mostClausesRun, mostEffectsRun}}.as(Tone::Result));
    return false;
}

Scope about(const World& world, Scope scope, PieceId piece) {
    scope.piece = piece;
    scope.hex = world.facts(piece).at;
    return scope;
}

Scope scopeOfAction(const World& world, Side side, PieceId piece) {
    const Scope scope{.side = side, .actor = piece};
    return piece ? about(world, scope, piece) : scope;
}

/// An action's uses in a turn are each piece's own.
Slot turnSlotOf(const Effect& clause, const Scope& scope) {
    return clause.who ? Slot::of(clause.name + 1, scope.piece) : Slot::of(clause.name + 1, scope.side);
}

Refusal whyNoUseLeft(const World& world, const Effect& clause, const Scope& scope) {
    const auto times = clause.stated.limit("times");
    const auto aTurn = clause.stated.limit("times-a-turn");
    if (times && world.memory[Slot::of(clause.name, scope.side)] >= *times)
        return Event{clause.rule, "house.used-up"_say, {Count{*times}}};
    if (aTurn && world.memory[turnSlotOf(clause, scope)] >= *aTurn)
        return Event{clause.rule, "house.used-this-turn"_say, {Count{*aTurn}}};
    return std::nullopt;
}

void begin(Actor& actor, const Effect& clause, const Scope& scope) {
    if (!spend(actor, clause.rule, mostEffectsRun / mostClausesRun))
        return;
    Memory& memory = actor.memory();
    if (const Slot used = Slot::of(clause.name, scope.side); clause.stated.limit("times"))
        memory.set(used, memory[used] + 1);
    if (const Slot used = turnSlotOf(clause, scope); clause.stated.limit("times-a-turn"))
        memory.set(used, memory[used] + 1);
    if (clause.body != Effect::none)
        actor.then({clause.body, scope});
}

/// The first piece that the effect has yet to deal with.
PieceId nextPiece(const World& world, const Frame& frame) {
    const Effect& effect = effectOf(world, frame);
    if (!effect.who)
        return frame.scope.piece.index() >= frame.cursor ? frame.scope.piece : PieceId();
    for (int index = frame.cursor; index < world.pieceCount(); ++index)
        if (selects(world, *effect.who, PieceId(index), frame.scope))
            return PieceId(index);
    return {};
}

Cell nextCell(const World& world, const Frame& frame) {
    const Effect& effect = effectOf(world, frame);
    if (!effect.where)
        return frame.scope.hex.index() >= frame.cursor ? frame.scope.hex : Cell();
    for (int index = frame.cursor; index < world.board.size(); ++index)
        if (matches(world, *effect.where, Cell(index), frame.scope))
            return Cell(index);
    return {};
}

int diceOf(const World& world, const Frame& frame) {
    const Effect& effect = effectOf(world, frame);
    return world.isTenSided()
               ? 1
               : std::clamp(scaled(world, effect, effect.stated.number("dice"), frame.scope), 0, mostDice);
}

bool askForPlace(const World& world, const Frame& frame, Prompt& prompt) {
    const Effect& effect = effectOf(world, frame);
    const PieceId piece = nextPiece(world, frame);
    if (!piece)
        return false;
    for (int index = 0; index < world.board.size(); ++index)
        if (const Cell cell(index);
            (effect.where ? matches(world, *effect.where, cell, frame.scope) : cell == world.homeOf(piece)) &&
            world.hasRoom(piece, cell))
            prompt.offer({.verb = Verb::Place, .piece = piece, .cell = cell});
    prompt.piece = piece;
    const Side owner = world.facts(piece).side;
    return !prompt.options.empty() &&
           prompt.choose(owner, {effect.rule, "ask.place"_say, {owner, world.at(piece)}});
}

bool askForChoice(const World& world, const Frame& frame, Prompt& prompt) {
    const Effect& effect = effectOf(world, frame);
    const auto offerNamed = [&](const Event::Argument& name) {
        prompt.optionNames.push_back({effect.rule, "note"_say, {name}});
        prompt.offer({.verb = Verb::Choose, .subject = static_cast<int>(prompt.optionNames.size())});
    };
    for (int index = 0; effect.part == Part::Pick && index < world.pieceCount(); ++index)
        if (selects(world, *effect.who, PieceId(index), frame.scope))
            prompt.offer({Verb::Choose, PieceId(index)});
    for (int index = 0; effect.part == Part::PickHex && index < world.board.size(); ++index)
        if (matches(world, *effect.where, Cell(index), frame.scope))
            prompt.offer({.verb = Verb::Choose, .cell = Cell(index)});
    for (const char* section :
         std::span(sectionIds).first(effect.part == Part::PickSection ? sectionIds.size() : 0))
        offerNamed(Term{"section", section});
    for (const Effect::Option& option : effect.options)
        offerNamed(OwnText{option.label});
    if (prompt.options.empty())
        return false;
    if (effect.stated.flag("optional"))
        prompt.offer({Verb::Choose});
    const Side chooser = effect.army.in(frame.scope);
    return prompt.choose(chooser, {effect.rule,
                                   effect.part == Part::Pick      ? "house.ask.piece"_say
                                   : effect.part == Part::PickHex ? "house.ask.hex"_say
                                                                  : "house.ask.option"_say,
                                   {chooser, ownHeading}});
}

/// Carries out one frame.
class Runner {
public:
    Runner(Actor& actor, const Frame& frame)
        : m_actor(actor),
          m_world(actor.world()),
          m_frame(frame),
          m_effect(effectOf(m_world, frame)),
          m_scope(frame.scope) {}

    void take(const Answer& answer) {
        Scope scope = m_scope;
        if (answer.verb == Verb::Place) {
            resumeAfter(answer.piece.index());
            return m_actor.place(m_effect, answer.piece, answer.cell);
        }
        if (answer.verb == Verb::Roll) {
            scope.faces = answer.faces;
            scope.die = m_actor.rolled(answer.value);
            if (!m_world.isTenSided())
                say(Tone::Plain, "house.rolled"_say, m_effect.army.in(scope), answer.faces);
        } else if (answer.piece) {
            scope = about(m_world, scope, answer.piece);
            say(Tone::Plain, "house.picked"_say, m_world.at(answer.piece));
        } else if (answer.cell) {
            scope.hex = answer.cell;
            say(Tone::Plain, "house.picked"_say, answer.cell);
        } else if (answer.subject == 0) {
            return;
        } else if (m_effect.part == Part::PickSection) {
            // The chooser names it from his own seat.
            scope.section =
                allSections[m_effect.army.in(scope) == scope.side ? answer.subject - 1 : 3 - answer.subject];
            say(Tone::Plain, "house.picked"_say, Term{"section", sectionIds[answer.subject - 1]});
        }
        go(m_effect.next, scope);
        if (m_effect.part != Part::Choose)
            return;
        say(Tone::Plain, "house.picked"_say, OwnText{m_effect.options[answer.subject - 1].label});
        go(m_effect.options[answer.subject - 1].body, scope);
    }

    void run() {
        const Part part = m_effect.part;
        if (part == Part::Clause)
            return openClause();
        // With nothing to pick, the rest of the list has nothing to speak of.
        if (!spend(m_actor, m_effect.rule, 1) || part == Part::Pick || part == Part::PickHex)
            return;
        if (part == Part::Each || actsOnPieces(part))
            return visitPiece();
        if (part == Part::EachHex || part == Part::MarkHex || part == Part::LayTerrain)
            return visitCell();
        if (part == Part::EachArmy && m_frame.cursor < 2)
            return visitArmy();
        if (part == Part::Again)
            return loop(m_world.book.effects[m_effect.body], m_frame.rounds);
        Scope scope = m_scope;
        scope.faces = part == Part::Roll ? Faces() : scope.faces;
        go(m_effect.next, scope);
        perform();
    }

private:
    template <class... Arguments>
    void say(Tone tone, Key key, const Arguments&... arguments) {
        m_actor.tell(Event{m_effect.rule, key, {arguments...}}.as(tone));
    }
    void go(int effect, const Scope& scope) {
        if (effect != Effect::none)
            m_actor.then({effect, scope, m_frame.rounds});
    }
    void resumeAfter(int index) { m_actor.then({m_frame.effect, m_scope, m_frame.rounds, index + 1}); }
    int amount(const char* key) const {
        return scaled(m_world, m_effect, m_effect.stated.number(key), m_scope);
    }
    int newCount(Slot slot) const {
        return m_effect.stated.has("to") ? amount("to") : m_world.memory[slot] + amount("by");
    }
    OwnText name() const { return {m_world.book.names[m_effect.name].text}; }
    /// Whether that changed it.
    bool count(Slot slot, int value) {
        if (m_world.memory[slot] == std::clamp(value, -mostCount, mostCount))
            return false;
        m_actor.memory().set(slot, value);
        m_actor.countChanged();
        return true;
    }

    void openClause() {
        go(m_effect.next, m_scope);
        // A moment that is no army's own serves whichever the clause names.
        Scope scope = m_scope;
        if (!scope.side)
            scope.side = m_effect.army.named ? m_effect.army.named : m_world.playing();
        if (applies(m_world, m_effect, scope) && !whyNoUseLeft(m_world, m_effect, scope))
            begin(m_actor, m_effect, scope);
    }

    void visitPiece() {
        const PieceId piece = nextPiece(m_world, m_frame);
        if (!piece)
            return go(m_effect.next, m_scope);
        resumeAfter(piece.index());
        if (m_effect.part == Part::Each) {
            go(m_effect.body, about(m_world, m_scope, piece));
        } else if (m_effect.part == Part::Place || m_effect.part == Part::BringOn) {
            say(Tone::Plain, "house.no-room"_say, m_world.at(piece));
        } else if (const Slot slot = Slot::of(m_effect.name, piece); m_effect.part == Part::SetMarker) {
            if (count(slot, std::max(0, newCount(slot))))
                say(Tone::Instruction, "house.marker"_say, m_world.at(piece), name(), m_world.memory[slot]);
        } else if (m_world.facts(piece).at) {
            m_actor.affect(m_effect, piece, amount("count"), m_effect.army.in(m_scope));
        }
    }

    void visitCell() {
        const Cell cell = nextCell(m_world, m_frame);
        if (!cell)
            return go(m_effect.next, m_scope);
        resumeAfter(cell.index());
        Scope scope = m_scope;
        scope.hex = cell;
        if (m_effect.part == Part::EachHex)
            go(m_effect.body, scope);
        else if (m_effect.part == Part::LayTerrain)
            m_actor.layTerrain(m_effect, cell);
        else if (const Slot slot = Slot::of(m_effect.name, cell); count(slot, std::max(0, newCount(slot))))
            say(Tone::Instruction, "house.marker"_say, cell, name(), m_world.memory[slot]);
    }

    void visitArmy() {
        resumeAfter(m_frame.cursor);
        Scope scope = m_scope;
        scope.side = m_frame.cursor == 0 ? scope.side : other(scope.side);
        go(m_effect.body, scope);
    }

    /// Each round begins with the piece, hex and roll that the last one ended with.
    void loop(const Effect& repeat, int rounds) {
        if (rounds > 0 && repeat.body != Effect::none && allHold(m_world, repeat.tests, m_scope))
            m_actor.then({repeat.body, m_scope, rounds - 1});
    }

    void perform() {
        const Side army = m_effect.army.in(m_scope);
        switch (m_effect.part) {
        case Part::Branch:
            return go(allHold(m_world, m_effect.tests, m_scope) ? m_effect.body : m_effect.otherwise, m_scope);
        case Part::Repeat: return loop(m_effect, amount("count"));
        case Part::SetCounter:
            if (const Slot slot = Slot::of(m_effect.name, army); count(slot, newCount(slot)))
                m_actor.tell(reminderOf(m_world, slot).as(Tone::Result));
            return;
        case Part::Award: return m_actor.award(army, amount("by"), m_effect.rule);
        case Part::Hand:
            return m_actor.changeCards(m_effect, army, amount(m_effect.stated.has("to") ? "to" : "by"));
        case Part::SkipCard: return m_actor.changeCards(m_effect, m_scope.side, 0);
        case Part::End:
            return m_actor.finish(!army && m_effect.stated.flag("by-score") ? m_world.leading() : army,
                                  {m_effect.rule, "house.ends"_say, {ownHeading}});
        case Part::Say: return say(Tone::Instruction, "note"_say, OwnText{m_effect.stated.text("say")});
        default: return;
        }
    }

    Actor& m_actor;
    const World& m_world;
    const Frame& m_frame;
    const Effect& m_effect;
    const Scope& m_scope;
};

} // namespace

Frame opening(const Book& book, When when, Scope scope) {
    scope.actor = scope.piece;
    return {book.first[indexOf(when)], scope};
}

void beginTurn(const Book& book, Memory& memory) {
    for (int name = 0; name < std::ssize(book.names); ++name)
        if (book.names[name].kind == Name::Kind::UsesThisTurn)
            memory.forget(name);
}

bool ask(const World& world, const Frame& frame, Prompt& prompt) {
    const Effect& effect = effectOf(world, frame);
    if (isStopped(world))
        return false;
    if (effect.part == Part::Roll || (effect.part >= Part::Pick && effect.part <= Part::Choose))
        prompt.explain({effect.rule, "note"_say, {ownSentence}});
    switch (effect.part) {
    case Part::Roll: {
        const Side roller = effect.army.in(frame.scope);
        if (frame.scope.piece && world.facts(frame.scope.piece).at)
            prompt.piece = frame.scope.piece;
        return diceOf(world, frame) > 0 &&
               prompt.roll(roller, diceOf(world, frame), Purpose::House,
                           {effect.rule, "house.ask.roll"_say, {roller, ownHeading}});
    }
    case Part::Place:
    case Part::BringOn: return askForPlace(world, frame, prompt);
    case Part::Pick:
    case Part::PickHex:
    case Part::PickSection:
    case Part::Choose: return askForChoice(world, frame, prompt);
    default: return false;
    }
}

void take(Actor& actor, const Frame& frame, const Answer& answer) {
    if (spend(actor, effectOf(actor.world(), frame).rule, 1))
        Runner(actor, frame).take(answer);
}

void run(Actor& actor, const Frame& frame) {
    Runner(actor, frame).run();
}

std::vector<int> actionsOf(const Book& book, int setting) {
    std::vector<int> own;
    std::ranges::copy_if(book.actions, std::back_inserter(own),
                         [&](int clause) { return book.effects[clause].rule.setting == setting; });
    return own;
}

std::vector<PieceId> actorsFor(const World& world, int clause, Side side) {
    if (!world.book.effects[clause].who)
        return {PieceId()};
    std::vector<PieceId> pieces;
    for (int index = 0; index < world.pieceCount(); ++index)
        if (const PieceFacts facts = world.facts(PieceId(index)); facts.side == side && facts.at)
            pieces.emplace_back(index);
    return pieces;
}

Refusal whyNotAct(const World& world, int clause, Side side, PieceId piece) {
    const Effect& head = world.book.effects[clause];
    const Scope scope = scopeOfAction(world, side, piece);
    const bool isMeant = head.who ? piece && scope.hex && world.facts(piece).side == side &&
                                        matches(world, *head.who, piece, scope)
                                  : !piece;
    if (!isMeant || !applies(world, head, scope))
        return Event{head.rule, "house.not-now"_say, {ownSentence}};
    return whyNoUseLeft(world, head, scope);
}

Event labelOf(const World& world, int clause, PieceId piece) {
    const Effect& head = world.book.effects[clause];
    const std::string& own = head.stated.text("label");
    const Event::Argument label = own.empty() ? Event::Argument(ownHeading) : OwnText{own};
    return piece ? Event{head.rule, "house.action"_say, {label, world.at(piece)}}
                 : Event{head.rule, "note"_say, {label}};
}

void act(Actor& actor, int clause, Side side, PieceId piece) {
    const World& world = actor.world();
    actor.tell(labelOf(world, clause, piece).as(Tone::Heading));
    begin(actor, world.book.effects[clause], scopeOfAction(world, side, piece));
}

} // namespace acies::house
