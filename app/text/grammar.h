// A translator cannot know which name will fill a gap in a sentence, so articles and endings are added here.
#pragma once

#include <QString>

namespace acies::text {

/// Appends the name of an army or a piece in the form that the words before it call for, in the language in
/// use. Anything else is appended as it is. `isSubject` says that it begins a sentence and a verb follows.
void appendAgreeing(QString& sentence, const QString& name, bool isSubject);

} // namespace acies::text
