#pragma once

#include "model/scenario/scenario.h"

#include <QStringList>

namespace acies::text {

/// The codes of the languages built into the program.
QStringList languages();
/// In that language itself.
QString nameOfLanguage(const QString& code);
/// With an empty code, the system's language, or else English. False if there is no such language.
bool useLanguage(const QString& code = {});

QString languageInUse();
/// The same, outside any InLanguage.
QString ownLanguage();

/// The scenario with its author's translations into that language, for showing and printing only.
Scenario inLanguageInUse(const Scenario& scenario);
/// The same for one of its names or texts.
QString authorsText(const Scenario& scenario, std::string_view words);

/// Speaks another language until the end of the scope. An empty code changes nothing.
class InLanguage {
public:
    explicit InLanguage(const QString& code);
    ~InLanguage();
    Q_DISABLE_COPY_MOVE(InLanguage)

private:
    QString m_before;
};

} // namespace acies::text
