// The MeArm's firmware on an Arduino Uno: its pins, timers and serial port.
//
// D11 base, D10 shoulder, D9 forearm, D4 magnet. D2 is the stop button and D3 the confirm button, each to ground.
#include "arm/firmware/Controller.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <util/atomic.h>

namespace {

constexpr uint8_t servoPins[mearm::jointCount] = {_BV(PB3), _BV(PB2), _BV(PB1)};
constexpr uint8_t allServoPins = _BV(PB3) | _BV(PB2) | _BV(PB1);
constexpr uint8_t magnetPin = _BV(PD4);
constexpr uint8_t stopPin = _BV(PD2);
constexpr uint8_t confirmPin = _BV(PD3);

constexpr uint16_t countsPerMicrosecond = 2;
constexpr uint16_t countsPerFrame = 20000 * countsPerMicrosecond;
/// Each servo's pulse begins at the start of a slot of its own, so that its period does not depend on the others.
constexpr uint16_t countsPerSlot = 2500 * countsPerMicrosecond;
constexpr uint8_t inboxSize = 128;

volatile uint16_t pulses[mearm::jointCount];
volatile uint8_t ticks;
volatile char inbox[inboxSize];
volatile uint8_t inboxEnd;
volatile uint8_t inboxStart;

struct Serial {
    static void write(const char* bytes, uint8_t count)
    {
        for (uint8_t index = 0; index < count; ++index) {
            loop_until_bit_is_set(UCSR0A, UDRE0);
            UDR0 = bytes[index];
        }
    }
};

void setUpChip()
{
    DDRB = allServoPins;
    DDRD = magnetPin;
    PORTD = stopPin | confirmPin;

    UCSR0A = _BV(U2X0);
    UBRR0 = 16; // 115,200 baud, as near as 16 MHz comes.
    UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);

    TCCR0A = _BV(WGM01);
    TCCR0B = _BV(CS01) | _BV(CS00);
    OCR0A = 249; // 1 ms.
    TIMSK0 = _BV(OCIE0A);

    TCCR1B = _BV(WGM12) | _BV(CS11);
    OCR1A = countsPerSlot - 1;
    TIMSK1 = _BV(OCIE1A) | _BV(OCIE1B);

    set_sleep_mode(SLEEP_MODE_IDLE);
    sei();
}

} // namespace

ISR(USART_RX_vect)
{
    const char byte = UDR0;
    const uint8_t next = (inboxEnd + 1) % inboxSize;
    if (next != inboxStart) {
        inbox[inboxEnd] = byte;
        inboxEnd = next;
    }
}

ISR(TIMER0_COMPA_vect)
{
    ++ticks;
}

ISR(TIMER1_COMPA_vect)
{
    static uint8_t slot;
    if (slot < mearm::jointCount && pulses[slot] != 0) {
        PORTB = servoPins[slot];
        OCR1B = TCNT1 + pulses[slot] * countsPerMicrosecond - 2; // Less the time to enter the other handler.
    }
    slot = (slot + 1) % (countsPerFrame / countsPerSlot);
}

ISR(TIMER1_COMPB_vect)
{
    PORTB = 0;
}

int main()
{
    setUpChip();
    Serial serial;
    mearm::Controller<Serial> controller(serial);
    controller.greet();

    for (uint8_t ticksDone = 0;;) {
        if (inboxStart != inboxEnd) {
            controller.receive(inbox[inboxStart]);
            inboxStart = (inboxStart + 1) % inboxSize;
        } else if (ticksDone == ticks) {
            sleep_mode();
        }
        if (ticksDone == ticks)
            continue;
        ++ticksDone;
        controller.tick((PIND & stopPin) == 0, (PIND & confirmPin) == 0);
        if (controller.magnet() != ((PORTD & magnetPin) != 0))
            PORTD ^= magnetPin;
        for (uint8_t joint = 0; joint < mearm::jointCount; ++joint) {
            ATOMIC_BLOCK(ATOMIC_FORCEON)
            {
                pulses[joint] = controller.pulse(joint);
            }
        }
    }
}
