#include "model/git/objectreader.h"

#include "model/base/filereader.h"

namespace lsb {

ObjectReader::ObjectReader(Repository repository) : m_repository(std::move(repository))
{
    m_git.setStandardErrorFile(QProcess::nullDevice());
    m_repository.start(m_git, {"cat-file", "--batch"});
}

ObjectReader::~ObjectReader()
{
    m_git.kill();
    m_git.waitForFinished();
}

std::optional<QByteArray> ObjectReader::read(const QString &id)
{
    m_git.write(id.toUtf8() + '\n');
    while (!m_git.canReadLine()) {
        if (!m_git.waitForReadyRead())
            return std::nullopt;
    }
    // The id, the type and the size.
    const QByteArrayList head = m_git.readLine().trimmed().split(' ');
    const qint64 size = head.value(2).toLongLong();
    if (size > largestInput)
        m_git.close();
    if (head.size() != 3 || size > largestInput)
        return std::nullopt;
    while (m_git.bytesAvailable() <= size) {
        if (!m_git.waitForReadyRead())
            return std::nullopt;
    }
    return m_git.read(size + 1).chopped(1);
}

bool ObjectReader::isFiltered(const QString &path)
{
    if (!m_filtered.contains(path))
        m_filtered[path] = !m_repository.run({"check-attr", "filter", "--", path}).output.endsWith(": unspecified\n");
    return m_filtered[path];
}

} // namespace lsb
