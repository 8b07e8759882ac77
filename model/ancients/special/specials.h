// A battle's special rules, each listed under the hooks that it has. A rule costs nothing at any other point.
#pragma once

#include "model/ancients/special/special.h"
#include "model/base/seldom.h"

#include <memory>
#include <span>

namespace acies::ancients {

class Specials {
public:
    template <class Rule>
    void add(std::unique_ptr<Rule> rule) {
        list(*rule, Hooks<Rule>(), Hooks<Special>());
        m_all.push_back(std::move(rule));
    }

    /// Those that override the hook, in the order in which they were added.
    template <class Hook>
    [[gnu::always_inline]] std::span<const Special* const> with(Hook /*hook*/) const {
        constexpr std::size_t place = placeOf<Hook>(Hooks<Special>());
        return seldom(m_inUse.has(place)) ? m_byHook[place] : std::span<const Special* const>();
    }

    auto begin() const { return m_all.begin(); }
    auto end() const { return m_all.end(); }
    std::size_t size() const { return m_all.size(); }
    bool empty() const { return m_all.empty(); }
    const std::unique_ptr<Special>& operator[](std::size_t index) const { return m_all[index]; }

private:
    template <class... Members>
    struct Types {
        static constexpr std::size_t size = sizeof...(Members);
    };
    /// The hooks that play asks for. One that a rule overrides has that rule's class in its type.
    template <class Rule>
    using Hooks = Types<decltype(&Rule::dice), decltype(&Rule::faces), decltype(&Rule::helmets),
                        decltype(&Rule::flags), decltype(&Rule::allowance), decltype(&Rule::card),
                        decltype(&Rule::rally), decltype(&Rule::banners), decltype(&Rule::alsoOrdered),
                        decltype(&Rule::rivals), decltype(&Rule::whyNotPlay), decltype(&Rule::whyNotBattle),
                        decltype(&Rule::whyNotMove), decltype(&Rule::whyNotEnter), decltype(&Rule::at),
                        decltype(&Rule::beforeCloseCombat), decltype(&Rule::rolled), decltype(&Rule::leftHex),
                        decltype(&Rule::offer), decltype(&Rule::remind), decltype(&Rule::clock)>;

    template <class Hook, class... Usual>
    static consteval std::size_t placeOf(Types<Usual...> /*hooks*/) {
        static_assert((std::is_same_v<Hook, Usual> + ...) == 1, "Hooks must hold this one's type once");
        constexpr std::array matches{std::is_same_v<Hook, Usual>...};
        return std::ranges::find(matches, true) - matches.begin();
    }
    template <class... Own, class... Usual>
    void list(const Special& rule, Types<Own...> /*own*/, Types<Usual...> /*usual*/) {
        constexpr std::array overrides{!std::is_same_v<Own, Usual>...};
        for (std::size_t hook = 0; hook < overrides.size(); ++hook)
            if (overrides[hook]) {
                m_byHook[hook].push_back(&rule);
                m_inUse.set(hook);
            }
    }

    std::vector<std::unique_ptr<Special>> m_all;
    std::array<std::vector<const Special*>, Hooks<Special>::size> m_byHook;
    EnumSet<std::size_t> m_inUse;
};

} // namespace acies::ancients
