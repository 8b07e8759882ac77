#include "app/table/view.h"
#include "app/table/taking_back.h"

namespace acies::table {
namespace {

using Entries = std::span<const files::BattleRecord::Log::Entry>;

void addKnown(Events& known, const Events& events, Seat seat) {
    std::ranges::copy_if(events, std::back_inserter(known),
                         [seat](const Event& event) { return event.isKnownTo(seat); });
}

/// The index of the first answer that the table is told of together with the last one.
std::size_t startOfAction(Entries entries, bool byRoll) {
    std::size_t first = entries.empty() ? 0 : entries.size() - 1;
    while (first > 0 && entries[first - 1].action == entries.back().action &&
           (!byRoll || entries[first].answer.verb != Verb::Roll))
        --first;
    return first;
}

AnyBattle battleBefore(const files::BattleRecord::Log& history, bool hasBoard) {
    const Entries entries = history.entries();
    std::size_t first = startOfAction(entries, history.now().hasLongActions());
    // What the referee overrode has happened on the table already.
    first += first < entries.size() && entries[first].answer.isOverride() ? 1 : 0;
    AnyBattle before = history.after(first);
    // Nor is catching up in the middle of an action something to do on the table.
    for (const auto& entry : entries.subspan(first))
        if (entry.answer.verb == Verb::Put || entry.answer.verb == Verb::PutToo)
            std::ignore = before.answer(entry.answer);
    // The map shows a set-up best.
    return before.turns() == 0 && hasBoard ? history.now() : before;
}

Events eventsOfAction(const View& view, Entries entries, const Events& opening) {
    Events events;
    if (entries.empty() || !view.hasBoard)
        addKnown(events, opening, view.seat);
    for (const auto& entry : entries.subspan(startOfAction(entries, view.battle.hasLongActions())))
        addKnown(events, entry.events, view.seat);
    return events;
}

void addAction(View& view, const files::BattleRecord::Log& history) {
    const Entries entries = history.entries();
    const bool byRoll = view.battle.hasLongActions();
    for (const Events& events :
         {view.battle.instructionsSince(view.before), eventsOfAction(view, entries, history.opening())})
        std::ranges::copy_if(events, std::back_inserter(view.instructions),
                             [](const Event& event) { return event.tone == Tone::Instruction; });
    view.changedNothing =
        view.battle.prompt().atRest && !byRoll &&
        std::ranges::any_of(entries.subspan(startOfAction(entries, byRoll)),
                            [](const auto& entry) { return entry.answer.verb == Verb::Roll; });
    for (Entries earlier = entries; view.outcome.empty();
         earlier = earlier.first(startOfAction(earlier, byRoll))) {
        for (const Event& event : eventsOfAction(view, earlier, history.opening()))
            if (event.tone == Tone::Heading || event.tone == Tone::Loss || event.tone == Tone::Result ||
                (event.tone == Tone::Hit && !event.die))
                view.outcome.push_back(event);
        if (earlier.empty())
            break;
    }
    if (!entries.empty() && entries.back().beginsAction && !view.battle.prompt().atRest &&
        (entries.back().answer.verb == Verb::Attack || entries.back().answer.verb == Verb::Fire))
        view.justDeclared = entries.back().answer;
}

std::vector<PieceId> combatantsOf(const View& view, Entries action) {
    const Prompt& prompt = view.prompt;
    if (view.battle.hasLongActions() && prompt.purpose >= Purpose::PreShock &&
        prompt.purpose <= Purpose::Brink) {
        const gboh::Shock& shock = view.battle.gboh()->state().shock;
        if (holds(shock.attackers, prompt.piece)
                ? !shock.defenders.empty()
                : holds(shock.defenders, prompt.piece) && !shock.attackers.empty())
            return {shock.attackers.front(), shock.defenders.front()};
    }
    const auto isCombat = [](Purpose purpose) { return isStrike(purpose) || purpose == Purpose::Shock; };
    std::vector<PieceId> pair;
    // A battle back turns the roles round, but not the card.
    const auto note = [&pair](PieceId piece, PieceId target) {
        if (piece && target && !(holds(pair, piece) && holds(pair, target)))
            pair = {piece, target};
    };
    for (const auto& entry : action) {
        if (entry.answer.verb == Verb::Attack || entry.answer.verb == Verb::Fire)
            note(entry.answer.piece, entry.answer.target);
        else if (isCombat(entry.purpose))
            note(entry.piece, entry.target);
    }
    if (isCombat(prompt.purpose))
        note(prompt.piece, prompt.target);
    // A long action holds one combat after another, and much else.
    const bool isOver =
        view.battle.hasLongActions() &&
        (prompt.atRest
             ? std::ranges::count(action, Verb::Roll, [](const auto& entry) { return entry.answer.verb; }) == 0
             : !holds(pair, prompt.piece));
    if (pair.empty() || isOver)
        return prompt.piece ? std::vector{prompt.piece} : std::vector<PieceId>();
    return pair;
}

std::vector<PieceId> stagedPieces(const AnyBattle& battle) {
    std::vector<PieceId> pieces;
    for (const char* id : {"by", "target"})
        for (int index = 0; const Piece* piece = battle.scenario().piece(index); ++index)
            if (piece->id == id)
                pieces.emplace_back(index);
    return pieces;
}

/// A strike's dice stay in view through the checks that follow it.
Events eventsOfRoll(const View& view, Entries action) {
    const bool isTenSided = view.battle.gboh() != nullptr;
    Events events;
    bool hasRolled = false;
    for (const auto& entry : action) {
        const bool rolls = entry.answer.verb == Verb::Roll;
        const bool strikes = isTenSided ? entry.purpose == Purpose::Shock || entry.purpose == Purpose::Fire ||
                                              view.battle.isStrict() || entry.purpose == Purpose::PreShock
                                        : isStrike(entry.purpose) && entry.purpose != Purpose::ReRoll;
        if (rolls && strikes)
            events.clear();
        hasRolled = hasRolled || rolls;
        for (const Event& event : entry.events) {
            const bool tells =
                isTenSided ? event.tone != Tone::Miss && event.tone != Tone::Heading && event.tone <= Tone::Loss
                           : rolls && !isStrike(entry.purpose) && &event == entry.events.data();
            if (hasRolled && event.isKnownTo(view.seat) &&
                (tells || event.die || event.tone == Tone::Result || event.kind == Event::Kind::Elimination ||
                 event.kind == Event::Kind::RetreatBlocked))
                events.push_back(event);
        }
    }
    return events;
}

void addLog(View& view, const files::BattleRecord& record) {
    // The saved battle holds the rest.
    constexpr std::size_t mostLines = 300;
    const auto add = [&view](const Events& events) {
        for (auto event = events.rbegin(); event != events.rend() && view.log.size() < mostLines; ++event)
            if (event->isKnownTo(view.seat))
                view.log.push_back(*event);
    };
    const Entries entries = record.history().entries();
    for (auto entry = entries.rbegin(); entry != entries.rend() && view.log.size() < mostLines; ++entry)
        add(entry->events);
    add(record.history().opening());
    // These lines are text, and so cannot say whom they were meant for.
    if (const Words& old = record.oldLog(); view.seat.role == Seat::Role::Referee)
        view.oldLog.assign(old.rbegin(), old.rbegin() + static_cast<std::ptrdiff_t>(
                                                            std::min(old.size(), mostLines - view.log.size())));
}

std::vector<TurnStart> turnsOf(Entries entries) {
    std::vector<TurnStart> turns;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        // On a free table a turn also begins by the other side's first attack, which belongs to it.
        const bool belongs =
            holds(std::array{Verb::Attack, Verb::Fire, Verb::Rally}, entries[index].answer.verb);
        for (const Event& event : entries[index].events)
            if (event.kind == Event::Kind::TurnBegins)
                turns.push_back({index + (belongs ? 0 : 1), event});
    }
    return turns;
}

} // namespace

bool View::conceals(const Prompt& asking, std::size_t option) const {
    if (asking.kind == Prompt::Kind::Draw)
        return label.computer || label.isDealt;
    if (label.computer)
        return asking.seatOf(option).side == label.computer;
    return label.isDealt && seat.role == Seat::Role::Referee && battle.isStrict() &&
           option < asking.options.size() &&
           holds(std::array{Verb::Play, Verb::Discard, Verb::FirstStrike}, asking.options[option].verb);
}

std::optional<Seat> reactorOf(const Prompt& prompt) {
    for (std::size_t option = 0; prompt.kind == Prompt::Kind::Roll && option < prompt.options.size(); ++option)
        if (prompt.seatOf(option).side != prompt.seat.side && prompt.purpose != Purpose::Rampage)
            return prompt.seatOf(option);
    return prompt.reactor;
}

bool isCatchingUp(const AnyBattle& battle, Seat seat, const Answer& answer) {
    return !battle.isStrict() &&
           holds(std::array{Verb::Put, Verb::PutToo, Verb::SetMoved, Verb::SetFacing}, answer.verb) &&
           answer.piece && answer.piece.index() < battle.pieceCount() && seat.role == Seat::Role::Player &&
           seat.side == battle.sideOf(answer.piece);
}

std::optional<AnyBattle> aheadOf(const AnyBattle& battle, Seat seat) {
    const Prompt& prompt = battle.prompt();
    if (prompt.purpose != Purpose::Defend || !seat.speaksFor(prompt.seat) ||
        !seat.speaksFor(Seat::of(other(prompt.seat.side))))
        return std::nullopt;
    AnyBattle ahead = battle;
    ahead.take({Verb::Stand});
    return ahead.prompt().kind == Prompt::Kind::Roll ? std::optional(std::move(ahead)) : std::nullopt;
}

View viewOf(const files::BattleRecord& record, Seat seat, bool hasBoard) {
    const files::BattleRecord::Log& history = record.history();
    View view{seat, record.questionNumber(), hasBoard, history.now().knownTo(seat),
              battleBefore(history, hasBoard).knownTo(seat)};
    view.ahead = aheadOf(view.battle, seat);
    view.prompt = view.shown().prompt();
    addKnown(view.reasons, view.shown().reasons(), seat);
    for (const Answer& option : view.battle.prompt().options)
        if (!view.ahead || option.verb != Verb::Stand)
            view.offers.push_back({option});
    for (const Answer& option : view.ahead ? view.prompt.options : OptionList())
        view.offers.push_back({{Verb::Stand}, option});
    if (view.battle.prompt().atRest && !view.battle.isOver() && hasBoard)
        addKnown(view.reminders, view.battle.reminders(), seat);
    addAction(view, history);
    // The cards stay in the box.
    if (record.label().computer || record.label().isDealt)
        std::erase_if(view.instructions,
                      [](const Event& event) { return event.key.text().starts_with("deck."); });
    const Entries action = history.entries().subspan(startOfAction(history.entries(), false));
    // A quick ruling has made its declaration before its history begins.
    view.combatants = hasBoard ? combatantsOf(view, action) : stagedPieces(view.battle);
    view.rolled = eventsOfRoll(view, action);
    addLog(view, record);
    view.label = record.label();
    view.turns = turnsOf(history.entriesEver());
    view.answersEver = history.entriesEver().size();
    view.canUndo = undoPoint(record) < history.entries().size();
    view.canRedo = history.canRedo();
    return view;
}

} // namespace acies::table
