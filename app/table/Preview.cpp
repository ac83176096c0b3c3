#include "table/Preview.h"

#include "rules/Cursor.h"
#include "table/DeviceThread.h"

namespace tafla::table {

Preview::Preview(device::Catalogue catalogue, QObject* parent) : QObject(parent), m_catalogue(std::move(catalogue)) {}

Preview::~Preview() = default;

Result<> Preview::open(const Table& table, const QString& device)
{
    close();
    const auto choice = m_catalogue.parse(device);
    if (!choice)
        return fail(choice.error());
    if (!(*m_catalogue.find(choice->plugin))->can(device::Ability::FrameSource))
        return fail(Message("table", "The device \"%1\" gives no pictures.").with(choice->plugin.toStdString()));

    device::Setup setup = table.setup();
    setup.settings = choice->settings;
    m_device = std::make_unique<DeviceThread>(m_catalogue, choice->plugin, setup);
    m_device->arrange(rules::Cursor(table.game).view().piles);
    m_device->streamFrames(std::chrono::milliseconds(33)); // A file would otherwise rush by.
    connect(m_device.get(), &DeviceThread::captured, this, &Preview::frameCaptured);
    connect(m_device.get(), &DeviceThread::statusChanged, this, &Preview::statusChanged);
    return {};
}

void Preview::close()
{
    m_device.reset();
}

void Preview::arrange(const std::vector<board::Pile>& piles)
{
    if (m_device)
        m_device->arrange(piles);
}

} // namespace tafla::table
