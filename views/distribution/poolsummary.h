#pragma once

#include "model/workspace/poolsizes.h"
#include "model/workspace/session.h"
#include "views/distribution/sharebar.h"

#include <QLabel>

namespace lsb {

/// For a pool's form: the sum of its shares, and the bar of its distribution.
class PoolSummary : public QWidget
{
    Q_OBJECT

public:
    explicit PoolSummary(Session &session);

    void present(const Entry &entry);

private:
    Session &m_session;
    ShareBar *m_bar;
    QLabel *m_sum;
};

/// Such as "93 slots", and marked if it is a guess.
QString sizeText(const PoolSize &size, const PoolType &type);

} // namespace lsb
