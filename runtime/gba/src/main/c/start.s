@ The cartridge header, and what has to happen before C can run.
    .section .start, "ax"
    .arm
    .global start
start:
    b       reset
    .space  156             @ The logo, which is not ours to ship. An export may fill it in.
    .space  12              @ The title, which an export fills in.
    .ascii  "VSMT00"        @ Game and maker codes.
    .byte   0x96
    .space  13              @ Includes the header's checksum, which an export fills in.

reset:
    mov     r0, #0

    .global start_with
    .type   start_with, %function
start_with:                 @ Hands r0 on to boot.
    mov     r4, r0
    msr     cpsr_c, #0xD2   @ The interrupt's stack is at the top of the fast RAM, and ours is under it.
    ldr     sp, =interrupt_stack_top
    msr     cpsr_c, #0x1F
    ldr     sp, =stack_top

    ldr     r0, =0x04000204 @ Cartridge wait states of 3 and 1, with prefetch.
    ldr     r1, =0x4317
    strh    r1, [r0]

    ldr     r0, =fast_image
    ldr     r1, =fast_start
    ldr     r2, =fast_end
    bl      copy
    ldr     r0, =data_image
    ldr     r1, =data_start
    ldr     r2, =data_end
    bl      copy

    mov     r0, #0
    ldr     r1, =bss_start
    ldr     r2, =bss_end
1:  cmp     r1, r2
    strlo   r0, [r1], #4
    blo     1b

    mov     r0, r4
    ldr     r1, =boot
    bx      r1

copy:
    cmp     r1, r2
    ldrlo   r3, [r0], #4
    strlo   r3, [r1], #4
    blo     copy
    bx      lr
    .pool

@ Emulators and flash cartridges look for this to learn the kind of save memory.
    .balign 4
    .asciz  "SRAM_V113"
    .balign 4
