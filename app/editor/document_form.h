#pragma once

#include "app/editor/document.h"
#include "app/forms/form.h"

namespace acies::editor {

/// A form for a part of the document's scenario. Each change is one step for undo.
inline forms::Form* documentForm(Document& document, std::function<forms::Form::Subject(const Scenario&)> read,
                                 std::function<void(Scenario&, const Settings&)> write, QObject* parent) {
    auto* form = new forms::Form(
        document.scenario(), [&document, read = std::move(read)] { return read(document.scenario()); },
        [&document, write = std::move(write)](const Settings& values) {
            Scenario scenario = document.scenario();
            write(scenario, values);
            document.edit(scenario);
        },
        true, parent);
    QObject::connect(&document, &Document::changed, form, &forms::Form::refresh);
    return form;
}

} // namespace acies::editor
