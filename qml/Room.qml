import QtQuick
import Acies

// One of the window's places, loaded when it first shows.
Loader {
    required property url file
    required property Studio studio

    function enter() {
        if (visible && status === Loader.Null)
            setSource(file, {
                studio: studio
            });
    }

    Component.onCompleted: enter()
    onVisibleChanged: enter()
}
