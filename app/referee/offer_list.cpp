#include "app/referee/offer_list.h"

#include "app/table/captions.h"
#include "app/text/phrases.h"
#include "model/ancients/aids/lookahead.h"

namespace acies::referee {

void OfferList::refresh() {
    const table::View& view = m_seat.view();
    m_buttons.clear();
    m_cards.clear();
    m_options = view.battle.prompt().options;
    std::ranges::copy(view.battle.unlistedAnswers(m_seat.state().selection.piece),
                      std::back_inserter(m_options));
    if (const auto* needs = std::get_if<Interaction::NeedsCard>(&m_seat.state().pending))
        addCardsFor(needs->action);
    else if (const auto* asking = std::get_if<Interaction::NeedsMove>(&m_seat.state().pending))
        addRepliesTo(asking->question);
    else if (view.hasBoard || !view.prompt.atRest)
        addOffers();
    if (const ancients::Battle* battle = view.battle.ancients();
        battle != nullptr && view.justDeclared && view.hasBoard && !view.battle.isStrict())
        for (const ancients::CardFigures& figures : battle->rules().cards)
            if (figures.card != battle->state().turn.played)
                m_cards.push_back({.verb = Verb::Play, .value = static_cast<int>(figures.card)});
    assignKeys();

    const auto captions = table::Captions::of(view.shown(), view.hasBoard);
    std::vector<OfferRow> rows;
    for (Button& button : m_buttons) {
        if (button.row.label.isEmpty())
            button.row.label = text::capitalised(captions->label(
                button.answers[button.answers.front().verb == Verb::Stand ? button.answers.size() - 1 : 0]));
        rows.push_back(button.row);
    }
    m_rows->set(rows);
    std::vector<ui::LabelRow> cards;
    cards.reserve(m_cards.size());
    for (const Answer& card : m_cards)
        cards.push_back({captions->label(card)});
    m_cardRows->set(cards);
}

void OfferList::addCardsFor(const Answer& action) {
    if (action.verb == Verb::EndTurn)
        m_buttons.push_back({{action}, {tr("Another card"), QStringLiteral("E"), true}});
    for (const ancients::Card card : ancients::cardsThatMatter(*m_seat.battle().ancients(), action))
        m_buttons.push_back({{{.verb = Verb::Play, .value = static_cast<int>(card)}, action},
                             {.isDefault = m_buttons.empty()}});
}

void OfferList::addRepliesTo(const MoveQuestion& question) {
    for (const auto& [least, most, answer] : question.replies) {
        const QString label = most == 0    ? tr("It has not moved")
                              : least == 0 ? tr("It moved %n hex(es) or less", nullptr, most)
                              : least == 1 && question.replies.size() == 2 ? tr("It moved")
                              : least == most ? tr("It moved %n hex(es)", nullptr, least)
                                              : tr("It moved %n hex(es) or more", nullptr, least);
        m_buttons.push_back(
            {{answer},
             {label, most == 0 && !m_buttons.empty() ? QStringLiteral("N") : QString(), m_buttons.empty()}});
    }
}

void OfferList::addOffers() {
    const table::View& view = m_seat.view();
    const Prompt& prompt = view.battle.prompt();
    const Interaction::Selection& selection = m_seat.state().selection;
    const Gestures& gestures = m_seat.gestures();
    const auto shown = Gestures::of(view.shown(), view.hasBoard);
    const auto captions = table::Captions::of(view.battle, view.hasBoard);
    std::vector<table::Offer> offers = view.offers;
    for (const Answer& own : std::span(m_options).subspan(prompt.options.size()))
        offers.push_back({own});
    for (const table::Offer& offer : offers) {
        const Answer& option = offer.back();
        const bool isAtHex = option.verb == Verb::Use && option.cell && option.cell == selection.cell;
        // So that Enter can work through many pieces whose order seldom matters.
        const bool isNextInLine =
            !view.battle.isStrict() && option.verb == Verb::Pick && option == prompt.options.front();
        // What a roll allows in its place is open until its first die.
        if (prompt.atRest && !view.battle.isStrict() && option.verb == Verb::Play)
            m_cards.push_back(option);
        else if (view.dice.empty() && offer.size() > 1)
            m_buttons.push_back({offer, {.key = shown->keyOf(option)}});
        else if (view.dice.empty() && (isAtHex || isNextInLine || gestures.isListed(option, selection.piece)))
            m_buttons.push_back({offer,
                                 {text::capitalised(captions->label(option)), gestures.keyOf(option),
                                  view.prompt.kind == Prompt::Kind::Choice && gestures.isDefault(option)}});
    }
}

void OfferList::assignKeys() {
    const table::View& view = m_seat.view();
    // Digits are for dice while there are dice to type, and for the numbers of hexes between actions.
    const QString keys = view.prompt.kind == Prompt::Kind::Roll ||
                                 std::holds_alternative<Interaction::NeedsMove>(m_seat.state().pending) ||
                                 (view.prompt.atRest && view.battle.gboh() != nullptr)
                             ? QStringLiteral("QWYZJP")
                             : QStringLiteral("123456789");
    const bool fitsKeys = m_buttons.size() <= 12;
    QStringList taken;
    for (Button& button : m_buttons) {
        QString& key = button.row.key;
        // A letter that is not shown would only be pressed by mistake.
        if ((!button.row.isDefault || !view.battle.hasLongActions()) &&
            (key.isEmpty() || taken.contains(key))) {
            const auto* const free =
                std::ranges::find_if(keys, [&taken](QChar one) { return !taken.contains(one); });
            key = free == keys.end() || !fitsKeys ? QString() : QString(*free);
        }
        taken.append(key);
    }
}

void OfferList::choose(int row) {
    const table::Offer answers = m_buttons.at(row).answers;
    if (std::holds_alternative<Interaction::NeedsMove>(m_seat.state().pending))
        m_seat.settleMove(answers.front());
    else if (answers.size() == 1 && !std::holds_alternative<Interaction::NeedsCard>(m_seat.state().pending))
        m_seat.propose(answers.front());
    else
        m_seat.give(answers);
}

bool OfferList::chooseIf(const std::function<bool(const OfferRow&)>& isMeant) {
    const auto found = std::ranges::find_if(m_buttons, isMeant, &Button::row);
    if (found == m_buttons.end())
        return false;
    choose(static_cast<int>(found - m_buttons.begin()));
    return true;
}

bool OfferList::chooseDefault() {
    return chooseIf(&OfferRow::isDefault);
}

bool OfferList::chooseByKey(const QString& key) {
    return chooseIf([&key](const OfferRow& row) { return row.key == key; });
}

void OfferList::nameCard(int row) {
    table::Offer answers{m_cards.at(row)};
    // The card comes before the combat, which is declared again under it.
    if (const std::optional<Answer> declared = m_seat.view().justDeclared) {
        m_seat.rewind([](table::Table& table) { table.jumpTo(table.record().history().entries().size() - 1); });
        answers.push_back(*declared);
        if (m_seat.battle().sideOf(declared->piece) != m_seat.view().prompt.seat.side)
            answers.insert(answers.begin(), {Verb::EndTurn});
    }
    m_seat.give(answers);
}

} // namespace acies::referee
