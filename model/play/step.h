// One step of a procedure, with its type erased, so that a new step needs no central list.
//
// A step is a plain struct of ids with some of these const members:
//   bool ask(const View&, Prompt&)             fills in its prompt, or returns false if there is none
//   void take(Game&, const Answer&)            acts on a legal answer to that prompt
//   Refusal whyNot(const View&, const Answer&) explains an answer that was not offered
//   void run(Game&)                            acts when there is no prompt
// It is off the stack by the time that it acts, and rechecks its pieces, since the referee may have moved them.
#pragma once

#include "model/play/prompt.h"

#include <cstring>
#include <new>
#include <string_view>
#include <type_traits>

namespace acies {

template <class Body>
concept Asking = requires { &Body::ask; };

template <class View, class Game>
class BasicStep {
public:
    template <class Body>
        requires(!std::is_same_v<Body, BasicStep>)
    BasicStep(const Body& body) : m_operations(&operationsOf<Body>) {
        static_assert(sizeof(Body) <= capacity && alignof(Body) == 1 && std::is_trivially_copyable_v<Body>);
        if constexpr (!std::is_empty_v<Body>)
            new (m_bytes.data()) Body(body);
    }

    bool mayAsk() const { return m_operations->mayAsk; }
    bool ask(const View& view, Prompt& prompt) const { return m_operations->ask(m_bytes, view, prompt); }
    /// Each is for the step that is next. It leaves the stack, if it is on it, and then acts.
    void take(Game& game, const Answer& answer) const { m_operations->take(m_bytes, game, answer); }
    void run(Game& game) const { m_operations->run(m_bytes, game); }
    Refusal whyNot(const View& view, const Answer& answer) const {
        return m_operations->whyNot(m_bytes, view, answer);
    }
    bool operator==(const BasicStep&) const = default;
    std::size_t hash() const {
        const auto bytes = std::bit_cast<std::array<char, capacity>>(m_bytes);
        return std::hash<std::string_view>()({bytes.data(), bytes.size()});
    }

private:
    static constexpr std::size_t capacity = 40;
    using Bytes = std::array<std::byte, capacity>;

    struct Operations {
        bool mayAsk;
        bool (*ask)(const Bytes&, const View&, Prompt&);
        void (*take)(const Bytes&, Game&, const Answer&);
        void (*run)(const Bytes&, Game&);
        Refusal (*whyNot)(const Bytes&, const View&, const Answer&);
    };

    template <class Body>
    static const Body& restored(const Bytes& bytes) {
        return *std::launder(reinterpret_cast<const Body*>(bytes.data()));
    }

    template <class Body>
    static Body popped(const Bytes& bytes, Game& game) {
        const Body body = restored<Body>(bytes);
        game.popStep();
        return body;
    }

    template <class Body>
    static constexpr Operations operationsOf{
        Asking<Body>,
        []([[maybe_unused]] const Bytes& bytes, [[maybe_unused]] const View& view,
           [[maybe_unused]] Prompt& prompt) {
            if constexpr (Asking<Body>)
                return restored<Body>(bytes).ask(view, prompt);
            else
                return false;
        },
        [](const Bytes& bytes, Game& game, [[maybe_unused]] const Answer& answer) {
            [[maybe_unused]] const Body body = popped<Body>(bytes, game);
            if constexpr (Asking<Body>)
                body.take(game, answer);
        },
        [](const Bytes& bytes, Game& game) {
            [[maybe_unused]] const Body body = popped<Body>(bytes, game);
            if constexpr (requires { &Body::run; })
                body.run(game);
        },
        []([[maybe_unused]] const Bytes& bytes, [[maybe_unused]] const View& view,
           [[maybe_unused]] const Answer& answer) -> Refusal {
            if constexpr (requires { &Body::whyNot; })
                return restored<Body>(bytes).whyNot(view, answer);
            else
                return std::nullopt;
        }};

    const Operations* m_operations;
    Bytes m_bytes{};
};

} // namespace acies
