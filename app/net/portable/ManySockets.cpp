// Qt's own event loop serves.
#include "net/ManySockets.h"

void tafla::net::prepareForManySockets(QThread& /*thread*/) {}
