import QtQuick
import Acies

// A part of the window that is compiled and built only when it is first wanted, so that the program starts quickly.
Loader {
    required property url file
    // For its required properties.
    required property var values
    property bool wanted: false
    // Until then, `values` may not be bound yet.
    property bool isComplete: false
    readonly property bool isDue: wanted && isComplete

    function make() {
        if (status === Loader.Null)
            setSource(file, values);
    }
    // For a sheet.
    function open() {
        make();
        (item as Sheet).open();
    }

    Component.onCompleted: isComplete = true
    onIsDueChanged: {
        if (isDue)
            make();
    }
}
