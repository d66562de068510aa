#include "views/distribution/sizeeditor.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "views/common/widgets.h"

#include <QScopedValueRollback>
#include <QWheelEvent>

namespace lsb {

namespace {

template <typename Widget>
class Calm : public Widget
{
public:
    Calm(const QString &objectName, const QString &name)
    {
        this->setObjectName(objectName);
        this->setAccessibleName(name);
        this->setFocusPolicy(Qt::StrongFocus);
        this->setRange(0, std::numeric_limits<int>::max());
    }

protected:
    void wheelEvent(QWheelEvent *event) override { this->hasFocus() ? Widget::wheelEvent(event) : event->ignore(); }
};

QLabel *labelFor(QWidget *field)
{
    auto *label = new QLabel(field->accessibleName());
    label->setBuddy(field);
    return label;
}

} // namespace

QString unitText(const PoolType &type, MemoryUnit unit)
{
    if (type.unit == PoolUnit::Resource)
        return Tr::tr("licences (%1)").arg(toText(type.resource.substr(0, 30)));
    if (type.unit != PoolUnit::Package)
        return type.unit == PoolUnit::Slots ? Tr::tr("slots") : Tr::tr("whole hosts");
    QStringList parts;
    if (const auto count = wholeNumber(type.packageSlots))
        parts << Tr::tr("%n slot(s)", nullptr, int(std::min<qint64>(*count, largestNumber)));
    if (const auto memory = wholeNumber(type.packageMemory))
        parts << memoryText(*memory, unit);
    return Tr::tr("packages (%1)").arg(parts.join(", "));
}

SizeEditor::SizeEditor()
    : m_size(new Calm<QSpinBox>("size", Tr::tr("Size"))), m_unit(plainLabel()),
      m_slider(new Calm<QSlider>("slider", Tr::tr("Size"))), m_hosts(new Calm<QSpinBox>("hosts", Tr::tr("Hosts"))),
      m_slots(new Calm<QSpinBox>("slots", Tr::tr("Slots each"))),
      m_memory(new Calm<QSpinBox>("memory", Tr::tr("Memory each"))),
      m_shape(
          holding(row(labelFor(m_hosts), m_hosts, labelFor(m_slots), m_slots, labelFor(m_memory), m_memory, Stretch())))
{
    m_slider->setOrientation(Qt::Horizontal);
    m_unit->setWordWrap(false);
    m_hosts->setMaximum(999'999);
    m_slots->setMaximum(99'999);
    setLayout(column(row(labelFor(m_size), m_size, m_unit, wide(m_slider)), m_shape));
    setMainField(m_size);
    const auto enter = [this](int size) {
        if (!m_presenting)
            emit sizeEntered(size);
    };
    connect(m_size, &QSpinBox::valueChanged, this, enter);
    connect(m_slider, &QSlider::valueChanged, this, enter);
    for (QSpinBox *field : {m_hosts, m_slots, m_memory}) {
        field->setSpecialValueText("–");
        connect(field, &QSpinBox::valueChanged, this, [this] {
            if (!m_presenting)
                emit shapeEntered({m_hosts->value(), m_slots->value(), m_memory->value()});
        });
    }
}

void SizeEditor::present(const PoolSize &size, const PoolType &type, MemoryUnit unit)
{
    const QScopedValueRollback presenting(m_presenting, true);
    // Setting the same number again would move the cursor of a field that is being typed in.
    const auto show = [](QSpinBox *field, qint64 value) {
        if (field->value() != value)
            field->setValue(int(std::min<qint64>(value, field->maximum())));
    };
    show(m_size, size.size);
    show(m_hosts, size.shape.hosts);
    show(m_slots, size.shape.slotCount);
    show(m_memory, size.shape.memory);
    if (!m_slider->hasFocus() && !m_slider->isSliderDown())
        m_slider->setMaximum(int(std::clamp<qint64>(size.size * 2, 100, m_size->maximum())));
    m_slider->setPageStep(m_slider->maximum() / 10);
    m_slider->setValue(m_size->value());
    if (const QString suffix = ' ' + toText(spelling(unit)); suffix != m_memory->suffix())
        m_memory->setSuffix(suffix);
    m_unit->setText(unitText(type, unit));
    m_shape->setVisible(type.unit == PoolUnit::Package);
}

} // namespace lsb
