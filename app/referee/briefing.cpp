#include "app/referee/briefing.h"

#include "app/text/event_text.h"
#include "app/text/language.h"
#include "app/text/terms.h"

namespace acies::referee {
namespace {

using text::filled;
using text::fromUtf8;
using ui::RowModel;

RowModel* lineModel(QObject* parent) {
    return new RowModel(
        {{"line", ""}, {"tone", "plain"}, {"die", ""}, {"rule", ""}, {"ruleText", ""}, {"chart", ""}}, parent);
}

/// `pattern` puts a special rule's heading (%2) with the sentence (%1).
void addLine(RowModel::Rows& rows, const Event& event, const GameView& view, const QString& pattern = {}) {
    constexpr std::array tones{"plain",       "heading",  "hit",    "miss",   "loss",
                               "instruction", "override", "result", "caveat", "reconstructed"};
    const QString heading = text::ruleHeading(event.rule, view.battle().scenario());
    const QString line = view.words(event);
    if (!line.isEmpty())
        rows.append({{"line", heading.isEmpty() || pattern.isEmpty() ? line : filled(pattern, {line, heading})},
                     {"tone", tones[indexOf(event.tone)]},
                     {"die", event.die ? idOf(*event.die) : ""},
                     {"rule", heading.isEmpty() ? fromUtf8(event.rule.id.text()) : heading},
                     {"ruleText", text::ruleText(event.rule, view.battle().scenario())},
                     {"chart", fromUtf8(gboh::chartBehind(event.rule.id))}});
}

} // namespace

Briefing::Briefing(QObject* parent)
    : QObject(parent),
      m_armies(new RowModel({{"name", ""},
                             {"score", ""},
                             {"points", 0},
                             {"limit", 0},
                             {"detail", ""},
                             {"takesTurns", true},
                             {"isActive", false}},
                            this)),
      m_reasons(lineModel(this)),
      m_guesses(lineModel(this)),
      m_reminders(lineModel(this)),
      m_log(lineModel(this)) {}

void Briefing::describe(const files::BattleRecord& record, const GameView& view, const GameView& ahead,
                        const QString& ownQuestion) {
    describeScore(record, view);
    describePrompt(ahead);
    m_question = ownQuestion.isEmpty() ? m_question : ownQuestion;
    describeAction(record.history(), view);
    describeLog(record, view);
    emit changed();
}

void Briefing::describeScore(const files::BattleRecord& record, const GameView& view) {
    m_title = text::authorsText(view.battle().scenario(), view.battle().scenario().title).simplified();
    m_armyNames = {view.name(Side(0)), view.name(Side(1))};
    m_turn = view.turn();
    m_over = view.battle().isOver();
    RowModel::Rows rows;
    for (const Side side : bothSides) {
        const GameView::Score score = view.score(side);
        const QString player = fromUtf8(record.label().players[side.index()]);
        rows.append(
            {{"name", player.isEmpty() ? view.name(side) : filled(tr("%1 (%2)"), {view.name(side), player})},
             {"score", score.text},
             {"points", score.points},
             {"limit", score.limit},
             {"detail", score.detail},
             {"takesTurns", score.takesTurns},
             {"isActive", score.isActive}});
    }
    m_armies->setRows(rows);
    rows.clear();
    for (const Event& reminder :
         view.prompt().atRest && !m_over && !view.isBare() ? view.reminders() : Events())
        addLine(rows, reminder, view, tr("%2: %1"));
    m_reminders->setRows(rows);
}

void Briefing::describePrompt(const GameView& view) {
    const Prompt& prompt = view.prompt();
    m_rolling = prompt.kind == Prompt::Kind::Roll;
    m_tenSided = view.battle().gboh() != nullptr;
    m_dice = prompt.dice;
    m_outlook = view.outlook();
    m_instructionsTitle =
        view.hasLongActions() ? tr("On the table") : tr("On the table, for this whole action");
    m_question = view.words(prompt.question);
    const Side side = m_rolling                                 ? view.battle().roller()
                      : prompt.atRest && !view.hasLongActions() ? Side()
                                                                : prompt.side;
    m_who = side ? view.name(side) : QString();
    m_headline = !m_rolling   ? QString()
                 : m_tenSided ? tr("Roll the d10")
                              : tr("Roll %n dice", nullptr, prompt.dice);
    RowModel::Rows rows;
    RowModel::Rows guesses;
    for (const Event& reason : view.battle().reasons())
        addLine(reason.tone == Tone::Reconstructed ? guesses : rows, reason, view, tr("%1 (%2)"));
    m_reasons->setRows(rows);
    m_guesses->setRows(guesses);
}

void Briefing::describeAction(const files::BattleRecord::Log& history, const GameView& view) {
    const auto entries = history.entries();
    std::size_t first = entries.empty() ? 0 : entries.size() - 1;
    while (first > 0 && !entries[first].beganAtRest &&
           (!view.hasLongActions() || entries[first].answer.verb != Verb::Roll))
        --first;
    // What the referee overrode has happened on the table already, and the map shows a set-up best.
    const bool isOverride = first < entries.size() && entries[first].answer.isOverride();
    m_before = history.after(first + (isOverride ? 1 : 0));
    // Nor is catching up in the middle of an action something to do on the table.
    for (const auto& entry : entries.subspan(first + (isOverride ? 1 : 0)))
        if (entry.answer.verb == Verb::Put || entry.answer.verb == Verb::PutToo)
            std::ignore = m_before->answer(entry.answer);
    if (m_before->turns() == 0 && !view.isBare())
        m_before = view.battle();

    Events events = entries.empty() || view.isBare() ? history.opening() : Events();
    for (const auto& entry : entries.subspan(first))
        events.insert(events.end(), entry.events.begin(), entry.events.end());
    QStringList lines;
    for (const Events& some : {view.battle().instructionsSince(*m_before), events})
        for (const Event& event : some)
            if (event.tone == Tone::Instruction)
                lines.append(view.words(event));
    lines.removeAll(QString());
    if (lines.isEmpty() && view.prompt().atRest && !view.hasLongActions() &&
        std::ranges::count(entries.subspan(first), Verb::Roll,
                           [](const auto& entry) { return entry.answer.verb; }) > 0)
        lines.append(tr("Nothing changes."));
    m_instructions = lines.join(u'\n');

    lines.clear();
    for (const Event& event : events)
        if (event.tone == Tone::Heading || event.tone == Tone::Loss || event.tone == Tone::Result ||
            (event.tone == Tone::Hit && !event.die))
            lines.append(view.words(event));
    if (!lines.isEmpty() || entries.empty())
        m_lastResult = lines.join(u'\n');
}

void Briefing::describeLog(const files::BattleRecord& record, const GameView& view) {
    // Newest first, as the view stacks them from the bottom. The saved battle holds the rest.
    constexpr qsizetype mostRows = 300;
    const files::BattleRecord::Log& history = record.history();
    RowModel::Rows rows;
    const auto addBackwards = [&](const Events& events) {
        for (auto event = events.rbegin(); event != events.rend() && rows.size() < mostRows; ++event)
            addLine(rows, *event, view);
    };
    for (auto entry = history.entries().rbegin(); entry != history.entries().rend() && rows.size() < mostRows;
         ++entry)
        addBackwards(entry->events);
    addBackwards(history.opening());
    for (auto line = record.oldLog().rbegin(); line != record.oldLog().rend() && rows.size() < mostRows; ++line)
        rows.append({{"line", fromUtf8(*line)}, {"tone", "miss"}});
    m_log->setRows(rows);
}

} // namespace acies::referee
