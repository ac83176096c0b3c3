#include "net/remote/Hosting.h"

#include "net/ManySockets.h"

#include <QDir>
#include <QEventLoop>
#include <QStandardPaths>

namespace tafla::net {

Hosting::Hosting(const ServerSettings& settings) : m_thread(QThread::create([this, settings] { serve(settings); }))
{
    allowManyConnections();
    m_thread->start();
}

Hosting::~Hosting()
{
    m_thread->quit();
    m_thread->wait();
}

QString Hosting::usualDatabase()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tafla";
    QDir().mkpath(folder);
    return folder + "/server.db";
}

/// The signals are sent from the owner's thread, so that none comes before it has connected or after this has gone.
void Hosting::serve(const ServerSettings& settings)
{
    const Result<std::unique_ptr<Server>> server = Server::start(settings);
    if (!server) {
        QMetaObject::invokeMethod(this, [this, why = server.error()] { emit failed(why); });
        return;
    }
    connect(server->get(), &Server::troubled, this, &Hosting::troubled);
    QMetaObject::invokeMethod(
        this, [this, own = (*server)->ownUrl(), others = (*server)->publicUrl()] { emit started(own, others); });
    // After `quit`, a new loop returns at once.
    QEventLoop().exec();
}

} // namespace tafla::net
