#include "views/distribution/sizeeditor.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "views/common/widgets.h"

#include <QScopedValueRollback>
#include <QWheelEvent>

namespace lsb {

namespace {

class Calm : public QSpinBox
{
public:
    Calm(const QString &objectName, const QString &name)
    {
        setObjectName(objectName);
        setAccessibleName(name);
        setFocusPolicy(Qt::StrongFocus);
        setRange(0, std::numeric_limits<int>::max());
        setButtonSymbols(NoButtons);
        setAlignment(Qt::AlignRight);
        setFixedWidth(space::letters(12));
    }

protected:
    void wheelEvent(QWheelEvent *event) override { hasFocus() ? QSpinBox::wheelEvent(event) : event->ignore(); }
};

QLabel *labelFor(QWidget *field)
{
    auto *label = new QLabel(field->accessibleName());
    label->setBuddy(field);
    label->setForegroundRole(QPalette::PlaceholderText);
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
    : m_size(new Calm("size", Tr::tr("Size"))), m_unit(hintLabel()), m_hosts(new Calm("hosts", Tr::tr("Hosts"))),
      m_slots(new Calm("slots", Tr::tr("Slots each"))), m_memory(new Calm("memory", Tr::tr("Memory each"))),
      m_shape(
          holding(row(labelFor(m_hosts), m_hosts, labelFor(m_slots), m_slots, labelFor(m_memory), m_memory, Stretch())))
{

    m_unit->setWordWrap(false);
    m_hosts->setMaximum(999'999);
    m_slots->setMaximum(99'999);
    setLayout(row(labelFor(m_size), m_size, m_unit));
    setMainField(m_size);
    const auto enter = [this](int size) {
        if (!m_presenting)
            emit sizeEntered(size);
    };
    connect(m_size, &QSpinBox::valueChanged, this, enter);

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
    if (const QString suffix = ' ' + toText(spelling(unit)); suffix != m_memory->suffix())
        m_memory->setSuffix(suffix);
    const QString units = unitText(type, unit);
    if (size.origin == PoolSize::Origin::FromCluster)
        m_unit->setText(Tr::tr("%1, counted from %n host(s)", nullptr, size.counted->hosts).arg(units));
    else
        m_unit->setText(size.origin == PoolSize::Origin::Assumed ? Tr::tr("%1 (example)").arg(units) : units);
    m_shape->setVisible(type.unit == PoolUnit::Package);
}

} // namespace lsb
