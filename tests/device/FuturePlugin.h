// A plug-in made for a later interface, which the catalogue has to pass over.
#pragma once

#include <QObject>

namespace tafla::test {

class FuturePlugin final : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.tafla.Plugin/99")

public:
    FuturePlugin();
};

} // namespace tafla::test
