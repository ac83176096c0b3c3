#include "FuturePlugin.h"

namespace tafla::test {

FuturePlugin::FuturePlugin()
{
    qFatal("The code of a plug-in that was passed over must never run.");
}

} // namespace tafla::test
