#include "app/editor/problem_rows.h"

#include "app/editor/inventory_form.h"
#include "app/text/phrases.h"
#include "app/text/problem_text.h"
#include "app/text/special_rule_text.h"

#include <QCoreApplication>

namespace acies::editor {
namespace {

struct ProblemRows {
    Q_DECLARE_TR_FUNCTIONS(ProblemRows)
};

} // namespace

std::vector<ui::ProblemRow> problemRowsOf(const Scenario& scenario, const DraftCheck::Result& checked,
                                          bool isUntouched) {
    std::vector<ui::ProblemRow> rows;
    if (isUntouched && scenario.piece(0) == nullptr && !hasErrors(checked.problems))
        return rows;
    for (std::size_t index = 0; index < checked.problems.size(); ++index) {
        const Problem& problem = checked.problems[index];
        const int rule = checked.rules[index];
        const QString words = text::describe(problem);
        rows.push_back(
            {.line = rule < 0 ? text::capitalised(words)
                              : text::filled(ProblemRows::tr("In the rule “%1”: %2"),
                                             {text::ruleTitle(scenario.rules.at(rule)), words}),
             .place = text::filled(ProblemRows::tr("line %1"), {QString::number(problem.place.line)}),
             .isError = problem.severity == Severity::Error});
    }
    for (const QString& shortage : shortagesOf(scenario))
        rows.push_back({.line = shortage});
    return rows;
}

} // namespace acies::editor
