MEMORY {
    ROM (rx)    : ORIGIN = 0x08000000, LENGTH = 32M
    EWRAM (rwx) : ORIGIN = 0x02000000, LENGTH = 256K
    IWRAM (rwx) : ORIGIN = 0x03000000, LENGTH = 32K
}

ENTRY(start)

interrupt_stack_top = 0x03007FA0;
stack_top = interrupt_stack_top - 256;
stack_size = 3K;

SECTIONS {
    .text : { KEEP(*(.start)) *(EXCLUDE_FILE(*divsi3.o) .text .text.* .rodata .rodata.*) . = ALIGN(8); } > ROM
    .ARM.exidx : { *(.ARM.exidx*) . = ALIGN(8); } > ROM

    .fast : ALIGN(8) { fast_start = .; KEEP(*(.probe)) *(.fast .fast.*) *divsi3.o(.text) . = ALIGN(8); fast_end = .; } > IWRAM AT > ROM
    .data : ALIGN(8) { data_start = .; *(.data .data.*) . = ALIGN(8); data_end = .; } > EWRAM AT > ROM
    .bss (NOLOAD) : ALIGN(8) { bss_start = .; *(.bss .bss.* COMMON) . = ALIGN(8); bss_end = .; } > EWRAM
    .heap (NOLOAD) : ALIGN(8) { *(.heap) } > EWRAM

    fast_image = LOADADDR(.fast);
    data_image = LOADADDR(.data);

    /* An export puts its packs straight after this image. */
    packs = data_image + SIZEOF(.data);

    ASSERT(fast_end <= stack_top - stack_size, "The fast code leaves too little room for the stack")
}
