import QtQuick
import Acies

// One of the window's places, loaded when it first shows.
Loader {
    required property url file
    required property Workspace workspace

    function enter() {
        if (visible && status === Loader.Null)
            setSource(file, {
                workspace: workspace
            });
    }

    Component.onCompleted: enter()
    onVisibleChanged: enter()
}
