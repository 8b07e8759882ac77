// A battle always waits on one prompt, and moves on by one answer.
#pragma once

#include "model/play/option_list.h"
#include "model/play/pile.h"
#include "model/play/purpose.h"

#include <algorithm>

namespace acies {

struct Prompt {
    enum class Kind : std::uint8_t {
        Choice, ///< one of `options`; the first is the default
        Roll,   ///< `dice` dice; `options` holds what may be done instead
        Draw,   ///< one of `options`, by chance, in proportion to its cards in `pile`
        Over
    };

    Kind kind = Kind::Over;
    Purpose purpose = Purpose::None;
    /// The options come from a hidden hand, so it is asked even if there is only one.
    bool isSecret = false;
    /// No action is half done, so the state alone says how play goes on.
    bool atRest = false;
    int dice = 0;
    /// The piece that the choice is made for, and the one that it is up against.
    PieceId piece;
    PieceId target;
    /// Who chooses, rolls or draws.
    Seat seat;
    /// Another seat that has its say before the dice count. It is named whether or not its hand gives it an
    /// option, so that the wait betrays nothing.
    std::optional<Seat> reactor;
    Event question;
    OptionList options;
    /// For seatOf(). It is only as long as it needs to be.
    std::vector<std::optional<Seat>> optionSeats;
    /// Only a draw keeps it up to date.
    Pile pile{};
    /// What the options of Verb::Choose are called, by their `subject`.
    Events optionNames;
    /// If not, the question may have only its rule and its key, and a draw lists no options.
    bool isHeard = true;
    /// Where a step says why the prompt is as it is; null unless someone asks.
    Events* reasons = nullptr;

    /// Both return true, for a step's ask() to pass on.
    bool choose(Side chooser, const Event& asked) {
        kind = Kind::Choice;
        seat = Seat::of(chooser);
        question = asked;
        return true;
    }
    bool roll(Side roller, int count, Purpose rolledFor, const Event& asked) {
        seat = Seat::of(roller);
        kind = Kind::Roll;
        dice = count;
        purpose = rolledFor;
        question = asked;
        return true;
    }
    void offer(const Answer& answer) { options.add(answer); }
    /// The options from that index on are another side's than the prompt's.
    void giveOptionsTo(Side owner, std::size_t first = 0) {
        optionSeats.resize(first);
        optionSeats.resize(options.size(), Seat::of(owner));
    }
    void offerTo(Side owner, const Answer& answer) {
        offer(answer);
        giveOptionsTo(owner, options.size() - 1);
    }
    Seat seatOf(std::size_t option) const {
        return option < optionSeats.size() ? optionSeats[option].value_or(seat) : seat;
    }
    /// The side that has the first option; or, with none, the one that rolls.
    Side chooser() const { return seatOf(0).side; }
    bool offers(Verb verb) const { return std::ranges::find(options, verb, &Answer::verb) != options.end(); }
    void explain(const Event& reason) const {
        if (reasons != nullptr)
            reasons->push_back(reason);
    }
    /// Keeps the lists' memory, since a balance run asks millions of times.
    void reset() {
        kind = Kind::Over;
        purpose = Purpose::None;
        isSecret = atRest = false;
        dice = 0;
        piece = target = {};
        seat = {};
        reactor = std::optional<Seat>();
        options.clear();
        optionSeats.clear();
        optionNames.clear();
    }
    bool operator==(const Prompt&) const = default;
};

} // namespace acies
