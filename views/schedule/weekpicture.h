#pragma once

#include "parser/weekset.h"

#include <QWidget>

namespace lsb {

/// A set of minutes as seven small rows.
class WeekPicture : public QWidget
{
    Q_OBJECT

public:
    WeekPicture();

    void present(const WeekSet &minutes);

signals:
    void clicked(int day);

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    WeekSet m_minutes;
};

} // namespace lsb
