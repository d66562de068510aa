#pragma once

#include "model/edit/values/shareedits.h"

#include <QWidget>

namespace lsb {

/// A distribution at one size, with what is needed to draw it.
struct PoolPicture {
    Distribution distribution;
    Allocation allocation;
    /// For each share, the rank of its colour.
    std::vector<int> series;

    static PoolPicture of(const Snapshot &snapshot, const Distribution &distribution, qint64 size);
};

/// A rank for each class, in the order of the file, so that it has the same colour in every pool.
std::map<std::string_view, int> seriesOfClasses(const Snapshot &snapshot);

/// The pool as one bar: each class, then what is free or overcommitted. Screen readers get the same facts from the
/// table or the text beside it.
class ShareBar : public QWidget
{
    Q_OBJECT

public:
    /// A large one has borders that can be dragged.
    enum class Size { Small, Large };

    explicit ShareBar(Size size);

    void present(const PoolPicture &pool);
    /// Of the border behind a share.
    double borderAt(int share) const;

signals:
    /// At each step of a drag.
    void previewed(const lsb::PoolPicture &pool);
    void dragged(const lsb::ShareAmounts &amounts);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    struct Drag {
        int share;
        double from;
        ShareAmounts amounts = {};
    };

    double pixelsPerUnit() const;
    /// -1 for none.
    int shareBefore(double x) const;

    Size m_size;
    PoolPicture m_pool;
    /// As the drag has it.
    PoolPicture m_shown;
    std::optional<Drag> m_drag;
};

} // namespace lsb
