#include "app/text/problem_text.h"

#include "app/text/phrasebooks.h"
#include "app/text/terms.h"

#include <QCoreApplication>

namespace acies::text {
namespace {

/// An author's word, cut short and kept on one line.
QString quoted(const std::string& word) {
    constexpr qsizetype longest = 200;
    const QString text = fromUtf8(word).simplified();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace

QString describe(const Problem& problem) {
    int count = -1;
    QStringList arguments;
    for (const Problem::Argument& argument : problem.arguments) {
        if (const auto* plural = std::get_if<Count>(&argument))
            count = plural->value;
        else if (const auto* number = std::get_if<int>(&argument))
            arguments.append(QString::number(*number));
        else
            arguments.append(quoted(std::get<std::string>(argument)));
    }
    if (problem.key == "hex.bearing"_say)
        arguments[1] = term("compass", arguments[1].toStdString());
    QString message = filled(problemPhrases().find(problem.key.text(), count), arguments).trimmed();
    if (problem.hints.empty())
        return message;
    QStringList hints;
    std::ranges::transform(problem.hints, std::back_inserter(hints), quoted);
    return filled(hints.size() == 1 ? QCoreApplication::translate("Problem", "%1 Did you mean “%2”?")
                                    : QCoreApplication::translate("Problem", "%1 The choices are %2."),
                  {message, allOf(hints)});
}

QString report(const QString& file, const Problem& problem) {
    // Editors and scripts look for these two words, so they stay in English.
    return filled(QStringLiteral("%1:%2:%3: %4: %5"),
                  {file, QString::number(problem.place.line), QString::number(problem.place.column),
                   problem.severity == Severity::Error ? "error" : "warning", describe(problem)});
}

} // namespace acies::text
