; The 6502 player: it repeats recorded frames on an MMC3 cartridge, then loops. Its writes to the
; outer bank of a GA23C do nothing on a plain MMC3, so it serves both.
;
; A frame lives in RAM, ready to be written to the chips. The NMI handler writes it, then patches
; RAM into the next frame while the picture is drawn, and waits. It never returns, because it is
; the whole program. The IRQ handler makes the splits.
;
; src/nes/handlers/ charges the emulated bus for exactly these instructions, so a change here
; needs the same change there. The syntax is a subset of ca65's. The Rust side supplies
; MAX_UPLOAD_BYTES, MAX_SPLITS, MAX_SOUND_WRITES and FRAME_DATA_WINDOW, and reads every label.

PPUCTRL           = $2000
PPUMASK           = $2001
PPUSTATUS         = $2002
OAMADDR           = $2003
PPUSCROLL         = $2005
PPUADDR           = $2006
PPUDATA           = $2007
APU               = $4000
DMC_CONTROL       = $4010
OAMDMA            = $4014
APU_FRAME_COUNTER = $4017
OUTER_BANK        = $6000
BANK_SELECT       = $8000
BANK_DATA         = $8001
MIRRORING         = $A000
IRQ_LATCH         = $C000
IRQ_RELOAD        = $C001
IRQ_DISABLE       = $E000
IRQ_ENABLE        = $E001

; The recording, seen through the window at $8000, is a list of patches: a length, a RAM address
; and that many bytes. These three lengths are commands instead.
RECORDING    = $8000
END_OF_FRAME = $00
NEXT_BANK    = $FE
REWIND       = $FF

; ---------------------------------------------------------------------------------------------
; RAM

        .org $0000
source:         .res 2          ; the next patch
target:         .res 2          ; where the current patch goes
bank:           .res 1          ; the bank that holds `source`
split:          .res 1          ; the next split's place in the tables
saved_a:        .res 1
saved_x:        .res 1
saved_y:        .res 1

; Everything below is set by patches.
scroll:         .res 2          ; X, Y
mask:           .res 1
chr_banks:      .res 6
outer_bank:     .res 1          ; the third of its four registers
first_latch:    .res 1          ; 0 in a frame with no splits
first_split:    .res 1
sound_length:   .res 1
sound:          .res 2 * MAX_SOUND_WRITES       ; pairs of register and value

; Uploads lie in the stack page, because `pla` is the quickest way to read a list. Each run is
; three header bytes, an address for `rts` that enters the copier, and its data.
        .org $0100
uploads:        .res 240
stack:          .res 16

oam:            .res 256

; Frames use alternate halves of these tables, so one is patched while the other is on screen.
; None crosses a page, which would cost a cycle.
split_first:    .res 2 * MAX_SPLITS             ; bit 7: it sets banks; bit 0: a cycle's delay
split_second:   .res 2 * MAX_SPLITS             ; the rest of four scroll writes, or the two banks
split_third:    .res 2 * MAX_SPLITS
        .org $0400
split_fourth:   .res 2 * MAX_SPLITS
split_mask:     .res 2 * MAX_SPLITS
split_gap:      .res 2 * MAX_SPLITS             ; lines to the next split, or 0 after the last

; ---------------------------------------------------------------------------------------------
; The splits. This comes first so that no branch crosses a page, which would cost a cycle.

        .org $E000
irq:    sta saved_a
        stx saved_x
        sty saved_y
        sta IRQ_DISABLE
        ldx split
        ldy #11                 ; wait 58 cycles, until the next line has nearly ended
lead_in:
        dey
        bne lead_in
        nop

next_split:                     ; both kinds reach `set_mask` 41 cycles from here
        lda split_first,x
        bmi set_banks
        nop
        nop
        sta PPUADDR
        lda split_second,x
        sta PPUSCROLL
        lda split_third,x
        ldy split_fourth,x
        sta PPUSCROLL           ; these two show at once, so they must fall in hblank
        sty PPUADDR
        jmp set_mask

set_banks:
        lda #0
        sta BANK_SELECT
        lda split_second,x
        ldy split_third,x
        nop
        nop
        nop
        sta BANK_DATA
        lda #1
        sta BANK_SELECT
        sty BANK_DATA

set_mask:
        lda split_mask,x
        sta PPUMASK
        lda #FRAME_DATA_WINDOW  ; the code that was interrupted relies on this
        sta BANK_SELECT

        ldy split_gap,x
        inx
        cpy #3
        bcs rearm
        dey
        bmi leave
        beq wait_one_line

        ldy #22                 ; two lines: 227 cycles from one `next_split` to the next
wait_extra_line:
        dey
        bne wait_extra_line
        nop
        nop
wait_one_line:                  ; one line: 113 cycles
        ldy #5
wait_rest_of_line:
        dey
        bne wait_rest_of_line
        nop
        nop
        lda split_first,x
        lsr
        bcs delayed             ; one cycle more if it is taken
delayed:
        jmp next_split

rearm:  dey                     ; the IRQ comes two lines before its split
        dey
        sty IRQ_LATCH
        sta IRQ_RELOAD
        sta IRQ_ENABLE
        stx split
leave:  lda saved_a
        ldx saved_x
        ldy saved_y
        rti

; ---------------------------------------------------------------------------------------------
; Vertical blank

nmi:    bit PPUSTATUS
        lda #0
        sta OAMADDR
        lda #>oam
        sta OAMDMA
        ldx #$FF                ; the next pull wraps round to `uploads`
        txs
        jmp next_run

; The copier. A run of N bytes enters it N copies before the end.
        .repeat MAX_UPLOAD_BYTES
        pla
        sta PPUDATA
        .endrepeat
next_run:
        pla
        sta PPUCTRL
        pla
        sta PPUADDR
        pla
        sta PPUADDR
        rts

uploads_done:                   ; the last, empty run comes here instead
        lda scroll
        sta PPUSCROLL
        lda scroll + 1
        sta PPUSCROLL
        lda mask
        sta PPUMASK

        ldx #5
set_chr_bank:
        stx BANK_SELECT
        lda chr_banks,x
        sta BANK_DATA
        dex
        bpl set_chr_bank

        sta IRQ_DISABLE
        lda first_latch
        beq vblank_done
        sta IRQ_LATCH
        sta IRQ_RELOAD
        sta IRQ_ENABLE

; ---------------------------------------------------------------------------------------------
; During the picture. No instruction here takes over 6 cycles, which bounds the IRQ's delay.

vblank_done:
        lda #0                  ; the pre-render line shows nothing, so this is not too late
        sta OUTER_BANK
        sta OUTER_BANK
        lda outer_bank
        sta OUTER_BANK
        lda #0
        sta OUTER_BANK
        lda #FRAME_DATA_WINDOW
        sta BANK_SELECT
        lda first_split
        sta split
        ldx #$FF
        txs
        cli

        inx
write_sound:
        cpx sound_length
        beq next_patch
        ldy sound,x
        lda sound + 1,x
        sta APU,y
        inx
        inx
        bne write_sound

rewind: ldx #0
        beq open_bank
next_bank:
        ldx bank
        inx
open_bank:
        stx bank
        stx BANK_DATA
        lda #<RECORDING
        sta source
        lda #>RECORDING
        sta source + 1

next_patch:
        ldy #0
        lda (source),y
        beq end_of_frame
        cmp #NEXT_BANK
        beq next_bank
        cmp #REWIND
        beq rewind

        tax
        iny
        lda (source),y          ; stored less 3, so that one Y indexes both pointers
        sta target
        iny
        lda (source),y
        sta target + 1
        iny
copy_byte:
        lda (source),y
        sta (target),y
        iny
        dex
        bne copy_byte

        tya
        clc
        adc source
        sta source
        bcc next_patch
        inc source + 1
        jmp next_patch

end_of_frame:
        inc source
        bne wait_for_nmi
        inc source + 1
wait_for_nmi:
        jmp wait_for_nmi

; ---------------------------------------------------------------------------------------------
; Power-on

reset:  sei
        ldx #$FF
        txs
        lda #0
        sta PPUCTRL
        sta PPUMASK
        sta MIRRORING           ; vertical
        sta IRQ_DISABLE
        sta DMC_CONTROL
        lda #$40                ; no interrupts from the APU
        sta APU_FRAME_COUNTER
        lda #FRAME_DATA_WINDOW
        sta BANK_SELECT

        bit PPUSTATUS           ; the PPU ignores writes until its second vertical blank
        ldx #2
warm_up:
        bit PPUSTATUS
        bpl warm_up
        dex
        bne warm_up
        lda #$80                ; enable the NMI
        sta PPUCTRL
        jmp rewind

        .org $FFFA
        .word nmi
        .word reset
        .word irq
