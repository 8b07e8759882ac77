#include "app/referee/card_grid.h"

#include "app/text/phrases.h"
#include "app/text/terms.h"
#include "model/ancients/aids/lookahead.h"

namespace acies::referee {
namespace {

using CardKind = ancients::CardFigures::Kind;

/// Left, centre and right; then the cards for several sections, for kinds of troops, and the tactics.
int columnOf(const ancients::CardFigures& card) {
    if (card.kind != CardKind::Section && card.kind != CardKind::Leadership)
        return card.kind == CardKind::Troops && std::string_view(card.id).ends_with("-troops") ? 4 : 5;
    if (std::ranges::count(card.sections, 0) != 2)
        return 3;
    return static_cast<int>(std::ranges::max_element(card.sections) - card.sections.begin());
}

} // namespace

std::map<int, table::Offer> CardGrid::answersNow() const {
    const table::View& view = m_seat.view();
    const ancients::Battle& battle = *view.battle.ancients();
    std::map<int, table::Offer> answers;
    const auto add = [&answers](ancients::Card card, table::Offer rest) {
        rest.insert(rest.begin(), {.verb = Verb::Play, .value = static_cast<int>(card)});
        answers[static_cast<int>(card)] = rest;
    };
    if (const auto* needs = std::get_if<Interaction::NeedsCard>(&m_seat.state().pending)) {
        for (const ancients::Card card : ancients::cardsThatMatter(battle, needs->action))
            add(card, {needs->action});
    } else if (view.justDeclared && !view.battle.isStrict()) {
        for (const ancients::CardFigures& figures : battle.rules().cards)
            if (figures.card != battle.state().turn.played)
                add(figures.card, {*view.justDeclared});
    } else {
        for (const Answer& option : battle.prompt().options)
            if (takes(option))
                answers[option.value] = {option};
    }
    return answers;
}

void CardGrid::refresh() {
    const ancients::Battle* battle = m_seat.view().hasBoard ? m_seat.battle().ancients() : nullptr;
    m_answers = battle != nullptr ? answersNow() : std::map<int, table::Offer>();
    m_isDue = isOpen() && (m_seat.battle().isStrict() ||
                           std::holds_alternative<Interaction::NeedsCard>(m_seat.state().pending));
    constexpr int deepest = 5;
    const QStringList words = m_filter.split(u' ', Qt::SkipEmptyParts);
    std::array<int, 6> filled{};
    std::vector<CardRow> rows;
    for (int index = 0; battle != nullptr && index < std::ssize(battle->rules().cards); ++index) {
        const ancients::CardFigures& card = battle->rules().cards[static_cast<ancients::Card>(index)];
        const int column = columnOf(card);
        const int place = filled[column]++;
        const QString name = text::capitalised(text::term("card", card.id));
        const QString caption = column > 2                       ? name
                                : card.kind == CardKind::Section ? QString::number(card.sections[column])
                                                                 : tr("Inspired");
        const bool matches = std::ranges::all_of(
            words, [&](const QString& word) { return (name + caption).contains(word, Qt::CaseInsensitive); });
        rows.push_back({name, caption, column + place / deepest, place % deepest,
                        matches && m_answers.contains(index), card.card == battle->state().turn.played});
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
    table::Offer answers = m_answers.at(card);
    m_filter.clear();
    // The card comes before the combat, which is declared again under it.
    if (const std::optional<Answer> declared = m_seat.view().justDeclared; declared == answers.back()) {
        m_seat.rewind([](table::Table& table) { table.jumpTo(table.record().history().entries().size() - 1); });
        if (m_seat.battle().sideOf(declared->piece) != m_seat.view().prompt.seat.side)
            answers.insert(answers.begin(), {Verb::EndTurn});
    }
    m_seat.give(answers);
}

} // namespace acies::referee
