// The sparse protocol on an Arduino Uno, with a WS281x strip on D2.
#include "leds/firmware/Controller.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <util/delay.h>

namespace {

using namespace tafla::leds;

constexpr uint8_t dataPin = _BV(PD2);
constexpr uint8_t inboxSize = 32; // A power of two, so that the counts may wrap.

volatile uint8_t inbox[inboxSize];
volatile uint8_t bytesPut;
volatile uint8_t bytesTaken;
volatile bool tickIsDue;

/// Every bit takes 20 cycles, and is high for the first 5 if it is a zero, or 13 if it is a one.
void clockOut(const uint8_t* bytes, uint16_t count)
{
    const uint8_t high = PORTD | dataPin;
    const uint8_t low = PORTD & ~dataPin;
    uint8_t byte = *bytes++;
    uint8_t bits = 8;
    // The comments give the cycle in which each line begins.
    asm volatile("1: out %[port], %[high] \n" // 0
                 "   nop \n nop \n nop    \n" // 1
                 "   sbrs %[byte], 7      \n" // 4
                 "   out %[port], %[low]  \n" // 5
                 "   lsl %[byte]          \n" // 6
                 "   dec %[bits]          \n" // 7
                 "   breq 2f              \n" // 8
                 "   rjmp . \n rjmp .     \n" // 9
                 "   out %[port], %[low]  \n" // 13
                 "   rjmp . \n rjmp .     \n" // 14
                 "   rjmp 1b              \n" // 18
                 "2: ld %[byte], %a[next]+\n" // 10
                 "   ldi %[bits], 8       \n" // 12
                 "   out %[port], %[low]  \n" // 13
                 "   rjmp .               \n" // 14
                 "   sbiw %[count], 1     \n" // 16
                 "   brne 1b              \n" // 18
                 : [byte] "+r"(byte), [bits] "+d"(bits), [next] "+e"(bytes), [count] "+w"(count)
                 : [port] "I"(_SFR_IO_ADDR(PORTD)), [high] "r"(high), [low] "r"(low)
                 : "memory");
}

struct Uno {
    void send(const uint8_t* bytes, uint8_t size)
    {
        while (size-- > 0) {
            loop_until_bit_is_set(UCSR0A, UDRE0);
            UDR0 = *bytes++;
        }
    }

    void latch(const uint8_t* levels, uint16_t leds)
    {
        if (leds == 0)
            return;
        cli();
        clockOut(levels, 3 * leds);
        sei();
        _delay_us(300);
    }
};

Uno uno;
Controller<Uno> controller(uno);

} // namespace

ISR(USART_RX_vect)
{
    const uint8_t byte = UDR0;
    if (static_cast<uint8_t>(bytesPut - bytesTaken) < inboxSize)
        inbox[bytesPut++ % inboxSize] = byte;
}

ISR(TIMER0_COMPA_vect)
{
    tickIsDue = true;
}

int main()
{
    DDRD |= dataPin;
    UCSR0A = _BV(U2X0);
    UBRR0 = (F_CPU / 8 + wire::baud / 2) / wire::baud - 1;
    UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);
    TCCR0A = _BV(WGM01);
    TCCR0B = _BV(CS01) | _BV(CS00);
    OCR0A = F_CPU / 64 / 1000 - 1;
    TIMSK0 = _BV(OCIE0A);
    sleep_enable();

    // A reset may have cut a frame short, and the strip counts on until the line has been low for this long.
    _delay_us(300);
    controller.start();
    for (;;) {
        while (bytesTaken != bytesPut) {
            const uint8_t byte = inbox[bytesTaken % inboxSize];
            ++bytesTaken;
            controller.take(byte);
        }
        if (tickIsDue) {
            tickIsDue = false;
            controller.tick();
        }
        // The instruction after sei runs before any interrupt, so no byte can slip in before the sleep.
        cli();
        if (bytesTaken == bytesPut && !tickIsDue) {
            sei();
            sleep_cpu();
        }
        sei();
    }
}
