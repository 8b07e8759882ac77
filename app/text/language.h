#pragma once

#include <QStringList>

namespace acies::text {

/// The codes of the languages built into the program.
QStringList languages();
/// With an empty code, the system's language, or else English. False if there is no such language.
bool useLanguage(const QString& code = {});

QString languageInUse();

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
