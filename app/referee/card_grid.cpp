#include "app/referee/card_grid.h"

#include "app/text/phrases.h"
#include "app/text/terms.h"
#include "model/ancients/aids/lookahead.h"
#include "model/ancients/turn/card_play.h"

namespace acies::referee {
namespace {

using CardKind = ancients::CardFigures::Kind;

/// Left, centre and right; then the cards for several sections, for kinds of troops, and the tactics.
int columnOf(const ancients::CardFigures& card) {
    if (card.card > ancients::Card::Initiative)
        return 5;
    if (card.kind != CardKind::Section && card.kind != CardKind::Leadership)
        return card.kind == CardKind::Troops && std::string_view(card.id).ends_with("-troops") ? 4 : 5;
    if (std::ranges::count(card.sections, 0) != 2)
        return 3;
    return static_cast<int>(std::ranges::max_element(card.sections) - card.sections.begin());
}

using Columns = std::array<std::vector<const ancients::CardFigures*>, 6>;

Columns columnsOf(const ancients::CardTable& deck) {
    Columns columns;
    for (const ancients::CardFigures& card : deck)
        if (std::vector<const ancients::CardFigures*>& column = columns[columnOf(card)]; card.copies > 0)
            column.insert(card.scouts ? column.begin() : column.end(), &card);
    return columns;
}

} // namespace

std::multimap<int, table::Offer> CardGrid::answersNow() const {
    const table::View& view = m_seat.view();
    const ancients::Battle& battle = *view.battle.ancients();
    std::multimap<int, table::Offer> answers;
    if (const auto* needs = std::get_if<Interaction::NeedsCard>(&m_seat.state().pending)) {
        for (const Answer& play : ancients::cardsThatMatter(battle, needs->action))
            answers.emplace(play.value, table::Offer{play, needs->action});
    } else if (view.justDeclared && !view.battle.isStrict() &&
               view.seat.speaksFor(Seat::of(view.battle.sideOf(view.justDeclared->piece)))) {
        for (const ancients::CardFigures& figures : battle.rules().cards)
            if (const auto play = playFor(battle.table(), figures.card, view.justDeclared->piece);
                play && !isInPlay(battle.table(), *play))
                answers.emplace(play->value, table::Offer{*play, *view.justDeclared});
    } else {
        for (const Answer& option : battle.prompt().options)
            if (takes(option) && !view.conceals(battle.prompt(), 0))
                answers.emplace(option.value, table::Offer{option});
    }
    return answers;
}

void CardGrid::refresh() {
    const ancients::Battle* battle = m_seat.view().hasBoard ? m_seat.battle().ancients() : nullptr;
    m_answers = battle != nullptr ? answersNow() : std::multimap<int, table::Offer>();
    m_isDue = isOpen() && (m_seat.battle().isStrict() ||
                           std::holds_alternative<Interaction::NeedsCard>(m_seat.state().pending));
    const QStringList words = m_filter.split(u' ', Qt::SkipEmptyParts);
    std::vector<CardRow> rows;
    const Columns columns = battle != nullptr ? columnsOf(battle->rules().cards) : Columns();
    // The search field has a row under the sections, and the tactics take two columns.
    m_depth = static_cast<int>(
        std::max({std::size_t{5}, columns[0].size() + 1, columns[1].size() + 1, columns[2].size() + 1,
                  columns[3].size(), columns[4].size(), (columns[5].size() + 1) / 2}));
    for (int index = 0; battle != nullptr && index < std::ssize(battle->rules().cards); ++index) {
        const ancients::CardFigures& card = battle->rules().cards[static_cast<ancients::Card>(index)];
        const int column = columnOf(card);
        const auto place =
            static_cast<int>(std::ranges::find(columns[column], &card) - columns[column].begin());
        const QString name = text::capitalised(text::term(card.term()));
        const QString caption = column > 2                       ? name
                                : card.kind == CardKind::Section ? QString::number(card.sections[column])
                                                                 : tr("Inspired");
        const bool matches = std::ranges::all_of(
            words, [&](const QString& word) { return (name + caption).contains(word, Qt::CaseInsensitive); });
        rows.push_back(
            {name, caption, column + place / m_depth, place % m_depth, card.copies > 0,
             matches && m_answers.contains(index),
             std::ranges::count(battle->state().turn.plays, card.card, &ancients::CardPlay::played) > 0});
    }
    m_rows->set(rows);
    emit changed();
}

void CardGrid::setFilter(const QString& filter) {
    if (std::exchange(m_filter, filter) != filter && m_seat.isActive())
        refresh();
}

int CardGrid::firstMatch() const {
    for (int card = 0; card < m_rows->count(); ++card)
        if (m_rows->at(card).isOpen)
            return card;
    return -1;
}

void CardGrid::pick(int card) {
    table::Offer answers = m_answers.find(card)->second;
    m_filter.clear();
    if (m_answers.count(card) > 1) {
        Interaction::NeedsGeneral needs;
        for (const auto& [index, offer] : m_answers)
            if (index == card)
                needs.plays.push_back(offer.front());
        m_seat.state().pending = needs;
        return m_seat.refresh();
    }
    // The card comes before the combat, which is declared again under it.
    if (const std::optional<Answer> declared = m_seat.view().justDeclared; declared == answers.back()) {
        if (!m_seat.goBackTo(m_seat.table().record().history().entries().size() - 1))
            return;
        if (m_seat.battle().sideOf(declared->piece) != m_seat.view().prompt.seat.side)
            answers.insert(answers.begin(), {Verb::EndTurn});
    }
    m_seat.give(answers);
}

} // namespace acies::referee
