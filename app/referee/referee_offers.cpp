// The buttons: the prompt's options, the overrides, and the lists to pick from.
#include "app/referee/referee.h"
#include "app/text/event_text.h"
#include "app/text/terms.h"
#include "model/ancients/foresight.h"

namespace acies::referee {
namespace {

using text::filled;
using ui::RowModel;

RowModel::Rows rowsOf(const Controls& controls) {
    RowModel::Rows rows;
    for (const Control& control : controls)
        rows.append({{"control", control.id},
                     {"label", control.label},
                     {"key", control.key},
                     {"lessKey", control.lessKey},
                     {"isStepper", control.less.has_value()},
                     {"isTick", control.isOn.has_value()},
                     {"isOn", control.isOn.value_or(false)}});
    return rows;
}

} // namespace

bool Referee::hasJustDeclared() const {
    const auto entries = m_record->history().entries();
    return !entries.empty() && entries.back().beganAtRest && !battle().prompt().atRest &&
           (entries.back().answer.verb == Verb::Attack || entries.back().answer.verb == Verb::Fire);
}

QString Referee::ownQuestion() const {
    if (m_awaitsCard)
        return m_awaitsCard->verb == Verb::EndTurn ? tr("Was this turn’s card one of these?")
                                                   : tr("That depends on the turn’s card. Which was played?");
    if (m_bare && battle().prompt().atRest)
        return tr("That is the ruling.");
    if (battle().prompt().atRest && !isStrict() && !battle().isOver() && m_selected &&
        !m_view->isLeader(m_selected))
        return filled(tr("Pick a target for %1."), {m_view->name(m_selected)});
    return {};
}

void Referee::listOffers() {
    const Prompt& prompt = battle().prompt();
    const bool rolling = ahead().prompt().kind == Prompt::Kind::Roll;
    const bool isFree = prompt.atRest && !isStrict();
    m_offers.clear();
    m_cards.clear();
    m_options = prompt.options;
    std::ranges::copy(m_view->answersFor(m_selected), std::back_inserter(m_options));
    if (m_awaitsCard) {
        if (m_awaitsCard->verb == Verb::EndTurn)
            m_offers.push_back({{*m_awaitsCard}, tr("Another card"), QStringLiteral("E"), true});
        for (const ancients::Card card : ancients::cardsThatMatter(*battle().ancients(), *m_awaitsCard)) {
            const Answer play{.verb = Verb::Play, .value = static_cast<int>(card)};
            m_offers.push_back({{play, *m_awaitsCard}, m_view->label(play), {}, m_offers.empty()});
        }
    }
    for (const Answer& option : m_awaitsCard || (m_bare && prompt.atRest) ? std::vector<Answer>() : m_options) {
        const bool isAtHex = option.verb == Verb::Use && option.cell && option.cell == m_selectedCell;
        // So that Enter can work through many pieces whose order seldom matters.
        const bool isNextInLine = !isStrict() && option.verb == Verb::Pick && option == prompt.options.front();
        // What a roll allows in its place is open until its first die.
        if (isFree && option.verb == Verb::Play)
            m_cards.push_back(option);
        else if ((isAtHex || isNextInLine || m_view->isListed(option, m_selected)) && m_typed.isEmpty() &&
                 (!m_ahead || option.verb != Verb::Stand))
            m_offers.push_back({{option},
                                m_view->label(option),
                                m_view->keyOf(option),
                                !rolling && prompt.kind != Prompt::Kind::Draw && m_view->isDefault(option)});
    }
    for (const Answer& option : m_ahead&& m_typed.isEmpty() ? m_ahead->prompt().options : std::vector<Answer>())
        m_offers.push_back({{{Verb::Stand}, option}, ahead().label(option), ahead().keyOf(option)});
    if (!m_bare && !isStrict() && battle().ancients() != nullptr && hasJustDeclared())
        for (const ancients::CardFigures& figures : ancients::cardTable())
            if (figures.card != battle().ancients()->state().turn.played)
                m_cards.push_back({.verb = Verb::Play, .value = static_cast<int>(figures.card)});

    // Digits are for dice while there are dice to type, and for the numbers of hexes between actions.
    const QString keys = rolling || (prompt.atRest && battle().gboh() != nullptr) ? QStringLiteral("QWYZJP")
                                                                                  : QStringLiteral("123456789");
    const bool fitsKeys = m_offers.size() <= 12;
    QStringList taken;
    RowModel::Rows rows;
    for (Offer& offer : m_offers) {
        // A letter that is not shown would only be pressed by mistake.
        const bool needsKey = !offer.isDefault || !m_view->hasLongActions();
        if (needsKey && (offer.key.isEmpty() || taken.contains(offer.key))) {
            const auto free = std::ranges::find_if(keys, [&taken](QChar key) { return !taken.contains(key); });
            offer.key = free == keys.end() || !fitsKeys ? QString() : QString(*free);
        }
        taken.append(offer.key);
        rows.append(
            {{"label", text::capitalised(offer.label)}, {"key", offer.key}, {"isDefault", offer.isDefault}});
    }
    m_optionRows->setRows(rows);
    rows.clear();
    for (const Answer& card : m_cards)
        rows.append({{"label", m_view->label(card)}});
    m_cardRows->setRows(rows);
}

void Referee::listControls() {
    m_controls = m_view->rollControls();
    if (m_ahead)
        std::ranges::copy_if(ahead().rollControls(), std::back_inserter(m_controls),
                             [](const Control& control) { return control.answer.verb == Verb::SetDice; });
    m_rollRows->setRows(rowsOf(m_controls));
    Controls own = m_view->hasLongActions() && m_tool != Overruling
                       ? Controls()
                       : m_view->pieceControls(m_selected, m_selectedCell);
    // The roll in hand has first call on a key.
    for (Control& control : own)
        if (std::ranges::count(m_controls, control.key, &Control::key) > 0)
            control.key = control.lessKey = {};
    m_pieceRows->setRows(rowsOf(own));
    m_controls.insert(m_controls.end(), own.begin(), own.end());
    m_selectedName = m_selected    ? text::capitalised(m_view->name(m_selected))
                     : own.empty() ? QString()
                                   : filled(tr("Hex %1"), {m_view->name(m_selectedCell)});
    // A sentence that names its special rule ends a line, so that it is plain which one the name goes with.
    m_card.clear();
    for (const QString& sentence : m_selected ? m_view->card(m_selected) : QStringList())
        m_card += sentence + (sentence.endsWith(u')') ? u'\n' : u' ');
    m_card = m_card.trimmed();
    m_spares = m_view->spares();
    m_spareRows->setRows(rowsOf(m_spares));
    m_rosterRows->setRows(m_bare ? RowModel::Rows() : m_view->roster());
}

void Referee::listTimeline() {
    const auto entries = m_record->history().entriesEver();
    RowModel::Rows rows{{{"label", tr("The start")}}};
    m_turnStarts = {0};
    for (std::size_t index = 0; index < entries.size(); ++index) {
        for (const Event& event : entries[index].events) {
            if (!text::beginsTurn(event))
                continue;
            rows.append({{"label", m_view->words(event)}});
            // On a free table a turn also begins by the other side's first attack, which belongs to it.
            const Verb verb = entries[index].answer.verb;
            m_turnStarts.push_back(index +
                                   (verb == Verb::Attack || verb == Verb::Fire || verb == Verb::Rally ? 0 : 1));
        }
    }
    rows.append({{"label", tr("The latest answer")}});
    m_turnStarts.push_back(entries.size());
    m_timelineRows->setRows(rows);
}

void Referee::choose(int option) {
    const std::vector<Answer> answers = m_offers.at(option).answers;
    if (answers.size() == 1 && !m_awaitsCard)
        propose(answers.front());
    else
        give(answers);
}

void Referee::nameCard(int row) {
    std::vector answers{m_cards.at(row)};
    // The card comes before the combat, which is declared again under it.
    if (hasJustDeclared()) {
        const Answer declared = m_record->history().entries().back().answer;
        seek(-1);
        answers.push_back(declared);
        if (!m_view->score(battle().sideOf(declared.piece)).isActive)
            answers.insert(answers.begin(), {Verb::EndTurn});
    }
    give(answers);
}

void Referee::pickSpare(int row) {
    m_placing = m_spares.at(row).answer;
    emit overlayChanged();
}

void Referee::pointOut(int piece) {
    if (const Cell cell = battle().cellOf(PieceId(piece))) {
        m_selected = PieceId(piece);
        m_selectedCell = m_cursor = cell;
        refresh();
        emit pointedOut(m_view->hex(cell));
    }
}

void Referee::confirm(const QString& id) {
    const auto control = std::ranges::find(m_controls, id, &Control::id);
    if (control == m_controls.end())
        return;
    Answer answer = control->answer;
    answer.value -= control->less ? 1 : 0;
    if (!control->less || answer.verb == Verb::SetRating || answer.verb == Verb::SetLevel)
        give({answer});
}

void Referee::work(const QString& id, bool less) {
    const auto control = std::ranges::find(m_controls, id, &Control::id);
    if (control == m_controls.end())
        return;
    const Answer answer = less ? control->less.value_or(control->answer) : control->answer;
    // Changing the attacker's dice, like typing them, says that the defender stands.
    if (m_ahead && answer.verb == Verb::SetDice)
        giveWhole({{Verb::Stand}, answer});
    else
        give({answer});
}

} // namespace acies::referee
