#pragma once

#include "model/workspace/poolsizes.h"
#include "views/common/compound.h"

#include <QLabel>
#include <QSpinBox>

namespace lsb {

/// The pool's size as a number and, for packages, as hosts.
class SizeEditor : public Compound
{
    Q_OBJECT

public:
    SizeEditor();

    void present(const PoolSize &size, const PoolType &type, MemoryUnit unit);
    /// The fields for the hosts, for the page to put on a line of their own.
    QWidget *shape() const { return m_shape; }

signals:
    void sizeEntered(qint64 size);
    void shapeEntered(lsb::HostShape shape);

private:
    QSpinBox *m_size;
    QLabel *m_unit;

    QSpinBox *m_hosts;
    QSpinBox *m_slots;
    QSpinBox *m_memory;
    QWidget *m_shape;
    bool m_presenting = false;
};

/// What a pool is counted in, such as "packages (4 slots, 64 GB)".
QString unitText(const PoolType &type, MemoryUnit unit);

} // namespace lsb
