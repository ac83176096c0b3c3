// Notices damage that Qt's decoders pass over by filling the rest of a picture with grey.
#pragma once

class QFile;

namespace tafla::vision {

/// Whether a JPEG, PNG, GIF or BMP file lacks part of its picture. The file's position is left alone.
bool isIncomplete(QFile& file);

/// While one exists, the decoders' warnings on its thread come to it rather than to the terminal.
class DecoderComplaints {
public:
    DecoderComplaints();
    ~DecoderComplaints();
    DecoderComplaints(const DecoderComplaints&) = delete;
    DecoderComplaints& operator=(const DecoderComplaints&) = delete;

    /// Many cameras write harmless oddities, which do not count.
    bool ofLostData() const { return m_lostData; }

private:
    mutable bool m_lostData = false;
};

} // namespace tafla::vision
