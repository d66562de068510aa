#include "tests/support/testing.h"

#include <QDir>

namespace lsb {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size);

/// Replays what the fuzzer has found. The target aborts if one of its own checks fails.
class FuzzFindingsTest : public QObject
{
    Q_OBJECT

private slots:
    void passesNow()
    {
        const QFileInfoList inputs = QDir(SOURCE_DIR "/tests/fuzz/found").entryInfoList(QDir::Files);
        QVERIFY(!inputs.isEmpty());
        for (const QFileInfo &input : inputs) {
            const QByteArray bytes = contentOf(input.filePath());
            QCOMPARE(LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t *>(bytes.constData()), bytes.size()),
                     0);
        }
    }
};

const bool fuzzFindingsTest = registerTest<FuzzFindingsTest>(__FILE__);

} // namespace lsb

#include "fuzzfindings_test.moc"
