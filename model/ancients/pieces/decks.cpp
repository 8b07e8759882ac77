#include "model/ancients/pieces/decks.h"

#include "model/base/lists.h"
#include "model/scenario/rule_order.h"

namespace acies::ancients {
namespace {

using Reach = CardFigures::Reach;

/// epic.60.army and the rules beside it
CardFigures inEpicOfSixty(CardFigures card) {
    using enum Card;
    const bool isArmyCard = card.count == CardFigures::command;
    card.reach = card.copiesLast                                             ? Reach::Either
                 : isArmyCard                                                ? Reach::Army
                 : card.linked || card.kind == CardFigures::Kind::Leadership ? Reach::Neighbours
                                                                             : Reach::Field;
    if (card.card == FirstStrike)
        card.strikeDice = 2;
    return card;
}

CardFigures inEpicDeck(CardFigures card) {
    using enum Card;
    // In the order of Card.
    constexpr std::array copies{5, 7, 5, 4, 6, 4, 2, 3, 2, 2, 2, 4, 3, 2, 2, 1, 1, 1,
                                5, 2, 3, 2, 4, 2, 2, 6, 4, 3, 1, 2, 2, 2, 2, 1, 1, 0};
    static_assert(copies.size() == indexOf(Initiative) + 1);
    card = inEpicOfSixty(card);
    card.copies = copies[indexOf(card.card)];
    if (card.card == MoveFireMove || card.card == MountedCharge) {
        card.reach = Reach::Field;
        card.fieldCount = 4;
    } else if (card.card >= LightTroops && card.card <= MountedTroops) {
        card.reach = Reach::Either;
        card.fieldCount = 3;
    } else if (card.card == FirstStrike) {
        card.reach = Reach::Reaction;
        card.strikeDice = 1;
    }
    return card;
}

bool isOn(const RuleSetting& rule, std::string_view kind) {
    return rule.enabled && rule.kind == kind;
}

void addOwnCards(const Scenario& scenario, CardTable& deck, bool isEpic) {
    for (const auto& [index, name] : rulesOfKind(scenario, "house-rule")) {
        const RuleSetting& rule = scenario.rules[index];
        const Settings& stated = rule.parameters.record("card");
        if (!rule.parameters.has("card") || deck.size() == mostCards)
            continue;
        CardFigures card = deck[deck.named(stated.text("like")).value_or(Card::None)];
        if (card.card == Card::None && isEpic)
            card.reach = Reach::Field;
        card.id = deck.keep(name);
        card.name = rule.name.empty() ? nullptr : deck.keep(rule.name);
        card.copies = stated.limit("copies").value_or(1);
        card.mirror = Card::None;
        // A defender knows only one such card.
        card.strikesFirst = false;
        deck.add(card);
    }
}

} // namespace

std::optional<Epic> epicOf(const Scenario& scenario) {
    const auto found =
        std::ranges::find_if(scenario.rules, [](const RuleSetting& rule) { return isOn(rule, "epic"); });
    if (found == scenario.rules.end())
        return std::nullopt;
    const Settings& stated = found->parameters;
    return Epic{stated.text("deck") == "epic", stated.text("flag-retreat") == "its-move",
                stated.text("victim-picked-by") == "enemy"};
}

CardTable deckOf(const Scenario& scenario, const CardTable& base) {
    const std::optional<Epic> epic = epicOf(scenario);
    const auto changesDeck = [](const RuleSetting& rule) {
        return isOn(rule, "deck-change") || (isOn(rule, "house-rule") && rule.parameters.has("card"));
    };
    if (!epic && std::ranges::none_of(scenario.rules, changesDeck))
        return base;
    CardTable deck;
    for (CardFigures card : allCards()) {
        card = !epic ? card : epic->hasOwnDeck ? inEpicDeck(card) : inEpicOfSixty(card);
        for (const RuleSetting& rule : scenario.rules)
            if (isOn(rule, "deck-change") && card.card != Card::Initiative &&
                allCards().allNamed(rule.parameters.words("cards")).has(card.card))
                card.copies = rule.parameters.number("copies");
        deck.add(card);
    }
    addOwnCards(scenario, deck, epic.has_value());
    return deck;
}

} // namespace acies::ancients
